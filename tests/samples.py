"""Texts that the tests share, all written for them."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
PROPOSAL_PATH = FIXTURES / "tide_gauges.md"
PROPOSAL = PROPOSAL_PATH.read_text("utf-8")
BREAD, COMETS, MORTGAGES, BEES = SUBJECTS = [
    part.strip() for part in (FIXTURES / "subjects.txt").read_text("utf-8").split("===")
]

LANGUAGES = {
    "de": "Die Stadt baut eine neue Brücke über den Fluss. Die alte Brücke ist für schwere Lastwagen "
    "nicht mehr sicher. Der Bau der Brücke soll z. B. wegen des Hochwassers drei Jahre dauern. "
    "Während dieser Zeit fährt eine Fähre über den Fluss. Größere Läden fürchten um ihre Kunden.",
    "fr": "La ville construit un nouveau pont sur le fleuve. Le vieux pont n’est plus sûr pour les "
    "camions. Les travaux du pont devraient durer trois années. Pendant ce temps, un bac traversera "
    "le fleuve. Les commerçants s’inquiètent déjà de perdre leur clientèle.",
    "es": "La ciudad construye un puente nuevo sobre el río. El puente viejo ya no es seguro para los "
    "camiones. ¿Cuánto durarán las obras del puente? Durante tres años un barco cruzará el río cada "
    "hora. Los dueños de las tiendas temen perder a sus clientes.",
    "ru": "Город строит новый мост через реку. Старый мост больше не выдерживает тяжёлые грузовики. "
    "Строительство моста продлится три года. В это время через реку будет ходить паром. "
    "Владельцы магазинов боятся потерять покупателей.",
    "zh": "这座城市正在河上修建一座新的大桥。旧的大桥已经不能承受重型卡车。大桥的建设预计需要三年时间。"
    "在此期间将有渡船往返两岸。商店的老板担心会失去顾客。",
    "ja": "市は川に新しい大橋を建設しています。古い大橋は重いトラックにはもう安全ではありません。"
    "大橋の工事には三年かかる予定です。その間はフェリーが川を渡ります。商店の人々は客が減ることを心配しています。",
}  # fmt: skip


def program(name):
    return str(Path(sys.executable).with_name(name))


def pipe(*arguments, input="", cwd=None, **environment):
    """Run `gusum-tui --stdout` as a user would."""
    done = subprocess.run(
        [program("gusum-tui"), "--stdout", *map(str, arguments)],
        input=input.encode() if isinstance(input, str) else input,
        capture_output=True,
        cwd=cwd,
        env=os.environ | {key: str(value) for key, value in environment.items()},
        timeout=240,
    )
    done.stdout, done.stderr = (
        each.decode().replace(os.linesep, "\n") for each in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def texts(parsed):
    return [sentence.text for sentence in parsed.sentences]

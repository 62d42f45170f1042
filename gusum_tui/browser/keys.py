"""Every key. The help screen, the command palette and docs/tui.md all come from these tables."""

from textual.binding import Binding, BindingType

_NAMES = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "pageup": "PgUp", "pagedown": "PgDn",
    "escape": "Esc", "comma": ",",
}  # fmt: skip


def _key(keys: str, action: str, description: str) -> Binding:
    # Priority keys act in the order typed, so text typed straight after `/` reaches the prompt.
    return Binding(keys, action, description, show=False, priority=keys not in ("escape", "enter"))


def key_names(binding: Binding) -> list[str]:
    keys = binding.key.split(",")
    return [_NAMES.get(key, key if len(key) == 1 else key.title()) for key in keys]


def bound(*tables: list[Binding]) -> list[BindingType]:
    return [binding for table in tables for binding in table]


MOVING = [
    _key("down,j", "step(1)", "Down"),
    _key("up,k", "step(-1)", "Up"),
    _key("pagedown,space,ctrl+f", "page(1)", "Down a page"),
    _key("pageup,ctrl+b", "page(-1)", "Up a page"),
    _key("ctrl+d", "page(0.5)", "Down half a page"),
    _key("ctrl+u", "page(-0.5)", "Up half a page"),
    _key("home,g", "edge(0)", "To the top"),
    _key("end,G", "edge(1)", "To the end"),
]
CHOOSING = [_key("enter", "choose", "Open the row")]
PANES = [
    _key("tab", "next_pane(1)", "Next pane"),
    _key("shift+tab", "next_pane(-1)", "Previous pane"),
    _key("escape", "back", "Clear a search, stop work, or go back"),
    _key("b", "toggle_sidebar", "Show or hide the sidebar"),
    _key("B", "toggle_summary", "Show or hide the summary"),
]
LIBRARY = [
    _key("/", "search", "Filter the library, or search the text"),
    _key("f", "find_by_meaning", "Find documents by meaning"),
    _key("J", "next_document(1)", "Next document"),
    _key("K", "next_document(-1)", "Previous document"),
    _key("C", "combine", "Combine the listed documents"),
    _key("r", "reload", "Reload"),
]
READER = [
    _key("right,l", "reader('next_sentence(1)')", "Next sentence"),
    _key("left,h", "reader('next_sentence(-1)')", "Previous sentence"),
    _key("]", "reader('next_key(1)')", "Next key sentence"),
    _key("[", "reader('next_key(-1)')", "Previous key sentence"),
    _key("n", "reader('next_match(1)')", "Next match"),
    _key("N", "reader('next_match(-1)')", "Previous match"),
    _key("z", "reader('zoom(1)')", "Zoom: fold more away"),
    _key("Z", "reader('zoom(-1)')", "Zoom: bring more back"),
    _key("H", "reader('heat')", "Heat: shade sentences by score"),
    _key("o", "outline", "Outline"),
]
SUMMARY = [
    _key("+,=", "lengthen(1)", "Longer summary"),
    _key("-", "lengthen(-1)", "Shorter summary"),
    _key("0", "default_length", "Default length"),
    _key("a", "ask", "Ask: favour what answers a query"),
    _key("m", "pick_method", "Pick a method"),
]
INSIGHT = [
    _key("s", "sections", "Summarize each section, or the whole"),
    _key("w", "keywords", "Keywords"),
    _key("t", "topics", "Topics"),
    _key("u", "uncovered", "Go to what the summary covers least"),
    _key("c", "compare", "Compare the methods"),
]
SHARING = [
    _key("y", "copy_summary", "Copy the summary"),
    _key("x", "export", "Export the summary"),
]
SOURCE = [
    _key("Y", "copy_sentence", "Copy the sentence"),
    _key("e", "edit", "Edit at the sentence"),
]
COMPARING = [
    _key("s", "sort", "Sort by the next column"),
    _key("S", "reverse", "Reverse the order"),
    _key("p", "pin", "Pin the method on the left"),
]
GENERAL = [
    _key("?,f1", "app.help", "Help"),
    _key(":,ctrl+p", "app.command_palette", "Command palette"),
    _key("d", "app.toggle_theme", "Dark or light theme"),
    _key("q", "leave", "Close the view, or quit"),
]
QUITTING = [_key("ctrl+c,ctrl+q", "app.quit", "Quit")]

HINTS = {
    "library": [
        ("↵", "read"), ("/", "filter"), ("f", "find by meaning"), ("+-", "length"),
        ("C", "combine"), ("a", "ask"), ("m", "method"), ("c", "compare"), ("x", "export"),
        ("q", "quit"),
    ],
    "outline": [("↵", "read"), ("/", "search"), ("z", "zoom"), ("esc", "back"), ("q", "quit")],
    "reader": [
        ("][", "key sentence"), ("+-", "length"), ("z", "zoom"), ("H", "heat"), ("/", "search"),
        ("a", "ask"), ("o", "outline"), ("m", "method"), ("c", "compare"), ("t", "topics"),
        ("e", "edit"), ("x", "export"), ("q", "quit"),
    ],
    "summary": [
        ("↵", "read"), ("+-", "length"), ("a", "ask"), ("m", "method"), ("s", "sections"),
        ("u", "least covered"), ("c", "compare"), ("y", "copy"), ("x", "export"), ("q", "quit"),
    ],
}  # fmt: skip
"""What the status bar offers in each pane, as far as there is room."""

GROUPS = {
    "Moving": MOVING + CHOOSING + PANES,
    "Library": LIBRARY,
    "Reader": READER,
    "Summary": SUMMARY + INSIGHT,
    "Taking it with you": SHARING + SOURCE,
    "Comparison": COMPARING,
    "General": GENERAL + QUITTING,
}

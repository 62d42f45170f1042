"""English function words.

The usual multilingual lists also drop words such as "problem", "world" and "length", which are
often just what a document is about.
"""

_STOP_WORDS = """
a about above across after again against all almost along already also although always am among an
and another any anyone anything are aren around as at be because been before being below between
both but by can cannot could couldn d did didn do does doesn doing don done down during e each
either else enough etc even ever every everything few for from further g had hadn has hasn have
haven having he hence her here hers herself him himself his how however i if in instead into is isn
it its itself just least less ll m many may me might more most much must mustn my myself neither
never no none nor not nothing now of off often on once one only onto or other others otherwise our
ours ourselves out over own per perhaps quite rather re really s same several shall she should
shouldn since so some someone something sometimes still such t than that the their theirs them
themselves then there thereby therefore these they this those though through throughout thus to
together too toward towards under unless until up upon us ve very via was wasn we well were weren
what whatever when whenever where whereas whether which while who whoever whom whose why will with
within without won would wouldn yet you your yours yourself yourselves
"""

STOP_WORDS = frozenset(_STOP_WORDS.split())

"""How the default method's weights are learnt."""

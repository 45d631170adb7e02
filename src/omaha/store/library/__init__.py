"""Players' libraries of hands. Every query names the player, and finds only what is theirs."""

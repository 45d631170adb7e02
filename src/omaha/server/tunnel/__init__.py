"""`--share`: a public https address for this server, through one of Cloudflare's quick tunnels."""

"""What /metrics tells. Each worker counts its own work, and knows what is open over all of them."""

from prometheus_client import Counter, Gauge, Histogram

GAMES = Counter("unobaz_games", "Tables opened and closed", ["event"])
MOVES = Counter("unobaz_moves", "Moves stored")
UPDATES = Counter("unobaz_updates", "Updates acknowledged")
RATE_LIMITED = Counter("unobaz_rate_limited", "Answers of 429 from Telegram")
ERRORS = Counter("unobaz_errors", "Failures, by where they came from", ["source"])
DELIVERY_LAG = Histogram(
    "unobaz_delivery_lag_seconds",
    "From a write falling due to Telegram taking it",
    ["screen"],
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 60),
)
OPEN = {
    name: Gauge(f"unobaz_open_{name}", f"{what}, over all workers")
    for name, what in {
        "games": "Open tables",
        "groups": "Groups with one",
        "players": "People at one",
    }.items()
}

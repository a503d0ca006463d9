"""Starts the `unobaz` command."""

import gc


def main() -> None:
    # Importing makes many objects that stay for good, and searching them for garbage only slows the start.
    gc.disable()
    from telegram_bot import cli

    gc.freeze()
    gc.enable()
    cli.main()


if __name__ == "__main__":
    main()

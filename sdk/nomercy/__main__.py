"""`python -m nomercy`, for when the command is not on the path."""

from nomercy.cli.main import main

if __name__ == "__main__":
    main()

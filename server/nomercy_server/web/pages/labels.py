"""What the staff's forms call each field, and what they say beneath it."""

from typing import Final

_WHEN: Final = (
    "As in 2027-03-01 17:00 Europe/Berlin, or with AM or PM. With no zone, it is the server's."
)
_BOTS: Final = "Name a built-in bot, a baseline, or a bot that staff have uploaded on a Submit tab."

# In the order that a form shows them.
MAIN: Final = {
    "account": ("Account", "Its name, as on the course's page."),
    "bot": ("Or the bot's name", ""),
    "built_in": ("Or a built-in bot", "random, greedy, counter or search."),
    "name": ("Name", ""),
    "to": ("New name", ""),
    "role": ("Role", "Assistants read code and grant extensions. Organisers do everything."),
    "team": ("Team", "Leave it empty for none."),
    "submission": ("The submission's number", ""),
    "person": ("Their number", "As on the course's page."),
    "to_account": ("Their account", "Its name. Leave it empty to give them a new one."),
    "assignment": ("The assignment's number", "Only if several lead to this contest."),
    "reason": ("Reason", "Staff and the bot's authors see it."),
    "deadline": ("Deadline", _WHEN),
    "late_days": (
        "Late days",
        "For so long after the deadline, uploads are graded but not ranked.",
    ),
    "goals": (
        "Goals",
        f"One to a line. greedy:55:10 gives 10 points for winning 55% against greedy. {_BOTS}",
    ),
    "allow_built_ins": (
        "Allow the built-in bots",
        "Without this, students' uploads cannot use them once there are goals.",
    ),
    "workbench": ("Workbench", "Students can play, edit a bot and try it in the browser."),
    "private": ("Private", "Only the people of this course see it."),
    "join": ("Let people join by a link", "Whoever has the link can become a student here."),
    "require_approval": (
        "Require approval",
        "Whoever joined by a link is ranked only once you have approved them.",
    ),
    "all": ("Or all who wait", "You see their names first."),
    "column": ("Column", "The assignment's title, or the whole heading of its column."),
    "value": ("Value", "Any column of the gradebook, such as score, elo or rank."),
    "team_column": ("Team column", "The heading of the column that names the teams, if any."),
    "name_column": ("Name accounts by", "A column's heading. By default the login or the email."),
    "overwrite": ("Replace grades", "That the column already has. An exemption always stays."),
    "encoding": ("Encoding", "Only if you are asked for it."),
}
_HEADING: Final = "Its heading, or none. By default one that we know."
COLUMNS: Final = {
    "email_column": ("Email column", f"{_HEADING} Whoever has that address can sign in as them."),
    "login_column": ("Login column", _HEADING),
    "number_column": ("Student number column", _HEADING),
    "id_column": ("ID column", _HEADING),
}
GAMES: Final = {
    "seats": ("Seats", "Bots at each table."),
    "games": ("Games a table", "In the final. By default 1,000, or fewer in a big field."),
    "precision": ("Precision", "Play on until every interval is this narrow, in Elo."),
    "podium": ("Podium", "Play-offs follow the final until so many places are sure."),
    "margin": ("Margin of a tie", "With a podium, in Elo. By default 10."),
    "max_games": ("Most games", "With a precision or a podium, stop at so many in all."),
    "finish_in": (
        "Time for the final",
        "As in 12h or 90m, or none. It plays fewer games if it must.",
    ),
    "against": ("Play only against", f"One to a line, in place of a round robin. {_BOTS}"),
    "anchor": ("Anchor", "The bot that is pinned at 1500."),
    "target_score": ("Target score", "Leave it empty for one round a game."),
    "stacking": ("Stacking", ""),
    "voluntary_draw": ("Voluntary draw", ""),
    "reverse_draw4_two_players": ("Reverse Draw 4 with two players hits", ""),
    "mercy_limit": ("Mercy limit", ""),
    "move_limit": ("Move limit", ""),
}
LIMITS: Final = {
    "move_time": ("Time a move", "Seconds of CPU time, on average."),
    "start_time": ("Time to start", "Seconds of CPU time."),
    "memory": ("Memory", "In MiB."),
    "disk": ("Temporary folder", "In MiB."),
    "processes": ("Processes and threads", ""),
    "log_size": ("Output that is kept", "In KiB."),
    "packages": ("Python packages", "One to a line. They must be installed on the server."),
    "max_upload": ("Largest upload", "In MiB."),
    "uploads_per_hour": ("Uploads an hour", ""),
    "workers": ("Workers", "The most cores that its games may use."),
}
SECTIONS: Final = {"": MAIN, "Who is who": COLUMNS, "The games": GAMES, "Limits": LIMITS}

site_name: nomercy
site_description: A tournament runner for bots that play UNO Show 'Em No Mercy
copyright: UNO is a trademark of Mattel, Inc. This project is not affiliated with Mattel.
strict: true

# The site loads nothing from other hosts. Web fonts, a repo_url (for its stars), Mermaid and
# the offline plugin all would.
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
extra:
  generator: false
extra_css: [site.css]

# Only those that add no syntax, since the pages are also read as plain Markdown.
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - sane_lists # or the rules would be numbered from 1 in each section
  - toc:
      permalink: true

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - troubleshooting.md
  - Writing a bot:
      - bots/workbench.md
      - Tutorial: bots/tutorial.md
      - bots/testing.md
      - bots/replays.md
      - bots/review.md
      - bots/laboratory.md
      - bots/tuning.md
      - bots/bundles.md
      - bots/notebooks.md
      - bots/submitting.md
      - bots/limits.md
      - bots/faults.md
      - bots/opponents.md
      - bots/learning.md
      - bots/other-languages.md
  - Running a contest:
      - contests/organising.md
      - contests/tournaments.md
      - contests/courses.md
      - contests/platforms.md
      - contests/goals.md
      - contests/corrections.md
      - contests/reading-code.md
      - contests/ratings.md
      - contests/podium.md
      - contests/time.md
      - contests/verifying.md
      - contests/fair-play.md
  - Operating a server:
      - operating/sandbox.md
      - operating/server.md
      - operating/lti.md
      - operating/sign-in.md
      - operating/backups.md
      - operating/cluster.md
  - Reference:
      - reference/installing.md
      - reference/rules.md
      - reference/sdk.md
      - reference/lines.md
      - reference/grpc.md
      - reference/command-line.md
      - reference/commands.md
      - reference/formats.md
      - reference/http-api.md
      - reference/database.md
      - reference/performance.md
      - reference/glossary.md
  - Contributing:
      - contributing/architecture.md
      - contributing/core.md
      - contributing/extending.md
      - contributing/development.md

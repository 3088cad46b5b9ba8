"""What a notice is about. A destination waits for one notice of a topic from each campaign."""

PHASE = "phase"
DEADLINE = "deadline"
REMINDER = "reminder"
NEWS = "news"
EARLIER_NEWS = "earlier news"  # too long to merge, so there may be several
PAPER = "paper"
REPORT = "report"
MESSAGE = "message"
BATTLE = "battle"
FAILURE = "failure"
CONNECTION = "connection"  # a channel has begun or stopped

# These two are about a person, and belong to no campaign.
CONFIRM = "confirm"
RESET = "reset"

OVERTAKES = {PHASE: [DEADLINE, REMINDER, REPORT, BATTLE, FAILURE], DEADLINE: [REMINDER]}

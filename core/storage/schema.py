"""The schema at the head of the migrations. Times are seconds since the epoch."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    # The snapshot is the truth. The columns below repeat what tables are looked up by.
    Column("stage", String(16), nullable=False, index=True),
    Column("chat_id", BigInteger),
    Column("wake_at", Double, index=True),
    Column("updated_at", Double, nullable=False),
    # When the table ended, for as long as its journal is kept.
    Column("unpruned_since", Double, index=True),
    Index("ix_tables_chat", "chat_id", "stage"),
)

# An evening has its first table's id. Its latest table holds it, and it is written only together with that.
evenings = Table(
    "evenings",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("table_id", String(32), nullable=False, index=True),
    Column("snapshot", Text, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("record", Text, nullable=False),
    Column("events", Text, nullable=False),
)

# A row is added by a game's last commit, and is due until its content has been made from the journal.
replays = Table(
    "replays",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("due_since", Double, index=True),
    Column("link_key", String(32)),
    Column("content", LargeBinary),
)

# Everybody whom a table names. A seat is taken while its person sits there and the table is open.
seats = Table(
    "seats",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("person_id", String(64), primary_key=True),
    Column("is_taken", Boolean, nullable=False),
    Index("ix_seats_person", "person_id", "is_taken"),
)

results = Table(
    "results",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("game", String(32), nullable=False),
    Column("chat_id", BigInteger),
    Column("series", String(32), nullable=False, index=True),
    Column("finished_at", Double, nullable=False),
    Column("person_id", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("place", Integer, nullable=False),
    Column("own_moves", Integer, nullable=False),
    Column("stand_in_moves", Integer, nullable=False),
    Index("ix_results_chat", "chat_id", "finished_at"),
    Index("ix_results_person", "person_id", "finished_at", "table_id"),
)

# What a group's results add up to, as far as one table. It can always be counted again from them.
standings = Table(
    "standings",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("last_finished_at", Double),
    Column("last_table_id", String(32)),
    Column("totals", Text),
)

# The same for the games that one person sat in.
person_totals = Table(
    "person_totals",
    metadata,
    Column("person_id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("last_finished_at", Double),
    Column("last_table_id", String(32)),
    Column("totals", Text),
)

# What each game in those totals did to a seat's rating.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("rating", Integer, nullable=False),
    Column("gain", Integer, nullable=False),
)

# A row says only that the table has changed since Telegram was last brought up to date.
outbox = Table(
    "outbox",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, index=True),
    # Its place in the queue for routine edits, of which the sender reads only the head.
    Column("edit_at", Double, index=True),
)

# Which messages stand in Telegram for an evening, under its id, as JSON that is the sender's own.
sent_messages = Table(
    "postings",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("notes", Text, nullable=False),
)

groups = Table(
    "groups",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", String(16), nullable=False),
)

group_details = Table(
    "group_details",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("title", Text),
    # Telegram's other name for the chat, which is all that it tells a Mini App.
    Column("chat_instance", Text),
    Column("pace", String(16)),
)

# Who wants to be told when a table opens in a group, and the last one that they were to be told of.
regulars = Table(
    "regulars",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("person_id", String(64), nullable=False, index=True),
    Column("is_on", Boolean, nullable=False),
    Column("table_id", String(32), index=True),
    Column("called_at", Double),
    Index("ix_regulars_chat", "chat_id", "person_id", unique=True),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("chat_id", BigInteger, primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("choices", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("client_language", String(16)),
    Column("chosen_language", String(16)),
    Column("was_offered_languages", Boolean),
    # Whether the bot may write to them in private; unknown until there is evidence.
    Column("reachable", Boolean),
    Column("pings", String(16), key="notify_by"),
    Column("hides_photo", Boolean),
    # Both are JSON.
    Column("quiet_hours", Text),
    Column("settings", Text),
)

# A cache of profile photos. A row with no picture says that there is none to be had.
photos = Table(
    "photos",
    metadata,
    Column("person_id", String(64), primary_key=True),
    Column("picture", LargeBinary),
    Column("expires_at", Double, nullable=False, index=True),
)

# One row: the bot whose chats and messages these are. It has none before its first start with a token.
bot = Table(
    "bot",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("telegram_id", BigInteger, nullable=False),
    Column("username", Text, nullable=False),
)

# One row: when any process last reached the database.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("beat_at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("ended", Double, primary_key=True),
    Column("began", Double, nullable=False),
)

updates = Table(
    "updates",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("body", Text, nullable=False),
)

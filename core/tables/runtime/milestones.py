"""The log's few lines about each table. They name no person, chat or card."""

import logging

from core.tables.table import Stage, Table

log = logging.getLogger(__name__)


def log_stage(table: Table) -> None:
    """Log that the table has reached a new stage."""
    match table.stage:
        case Stage.LOBBY:
            log.info(
                "Table %s opened: %s, %s", table.id, table.game_name, "group" if table.chat else "private"
            )
        case Stage.PLAYING:
            people, seats = len(table.people), len(table.players)
            log.info("Table %s dealt: people %d, computers %d", table.id, people, seats - people)
        case Stage.OVER:
            log.info("Table %s finished: moves %d", table.id, table.journal_length - 1)
        case Stage.CLOSED:
            log.info("Table %s closed: %s", table.id, table.closing)

"""Add tactical battles"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "skirmish",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("humans", sa.String(), nullable=True),
        sa.Column("aliens", sa.String(), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_skirmish")),
        sa.UniqueConstraint("slug", name=op.f("uq_skirmish_slug")),
    )
    with op.batch_alter_table("skirmish") as batch_op:
        batch_op.create_index(batch_op.f("ix_skirmish_aliens"), ["aliens"], unique=False)
        batch_op.create_index(batch_op.f("ix_skirmish_humans"), ["humans"], unique=False)

    op.create_table(
        "battle",
        sa.Column("campaign_id", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("country", sa.Integer(), nullable=False),
        sa.Column("craft", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.Column("ending", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("comparisons", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaign.id"], name=op.f("fk_battle_campaign_id")
        ),
        sa.PrimaryKeyConstraint("campaign_id", "turn", "country", name=op.f("pk_battle")),
    )
    op.create_table(
        "locker",
        sa.Column("squad", sa.Integer(), nullable=False),
        sa.Column("budget", sa.Integer(), nullable=False),
        sa.Column("depot", sa.JSON(), nullable=False),
        sa.Column("checkpoint_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["checkpoint_id"], ["checkpoint.id"], name=op.f("fk_locker_checkpoint_id")
        ),
        sa.PrimaryKeyConstraint("checkpoint_id", "seat", "position", name=op.f("pk_locker")),
    )
    op.create_table(
        "trooper",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("squad", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("wounds", sa.Integer(), nullable=False),
        sa.Column("shaken", sa.Integer(), nullable=False),
        sa.Column("edges", sa.JSON(), nullable=False),
        sa.Column("gear", sa.JSON(), nullable=False),
        sa.Column("tallies", sa.JSON(), nullable=False),
        sa.Column("battles", sa.Integer(), nullable=False),
        sa.Column("dead", sa.Boolean(), nullable=False),
        sa.Column("epitaph", sa.String(), nullable=False),
        sa.Column("checkpoint_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["checkpoint_id"], ["checkpoint.id"], name=op.f("fk_trooper_checkpoint_id")
        ),
        sa.PrimaryKeyConstraint("checkpoint_id", "seat", "position", name=op.f("pk_trooper")),
    )
    with op.batch_alter_table("checkpoint") as batch_op:
        batch_op.add_column(sa.Column("tactics", sa.String(), nullable=True))

    with op.batch_alter_table("nation") as batch_op:
        batch_op.add_column(sa.Column("playing_out", sa.Integer(), nullable=True))

    with op.batch_alter_table("schedule") as batch_op:
        batch_op.add_column(sa.Column("battles_day", sa.Integer(), nullable=True))
        batch_op.add_column(
            sa.Column("battles_time", sa.String(), nullable=False, server_default="20:00")
        )

"""What Konsei Reiyotan, by Shellman, needs besides its YAML: skill tiers, schools and routes, and its book's tables."""

from ...core.form import Show
from ...core.language import tr
from ...engine.extras import Extras, by_name
from . import layout, skills, tables, traits

EXTRAS = Extras(
    names={
        "top_points": lambda stage: skills.tiers(stage)[-1].stored("points", 0),
        "class_skills": lambda stage: [stage.entry("skills", key) for key in skills.class_points(stage)],
        "class_points": lambda stage: sum(skills.class_points(stage).values()),
        "gained": lambda stage: [each for each in traits.traits_of(stage) if each.extra["dan"] == stage.level],
        "taken": lambda stage: [each.extra["entry"] for each in traits.traits_of(stage) if each.extra["entry"]],
        "routes": lambda stage: traits.letters(stage, traits.traits_of(stage)),
        "wants_route": lambda stage: "background" in stage.today.get("renown") and not stage.today.get("routes"),
        "has_ledger": lambda stage: "ledger" in stage.character,
        **by_name(skills.guarded, skills.licensed, skills.saints),
        **by_name(traits.class_traits, traits.needed_skills, layout.summons, layout.named_shikigami),
    },
    functions={
        **by_name(skills.tier, traits.kind, traits.is_known, traits.is_of_class, traits.fits, traits.earlier),
        **by_name(traits.route_of, layout.effect, layout.along_route, layout.numbers_of),
        "slot_name": lambda stage, slot: tr(traits.SLOTS[slot]),
        "changes_numbers": lambda stage, entry: bool(entry.stored("effects")),
    },
    rows={
        "skills": layout.skill_rows,
        "traits": layout.trait_rows,
        "weapon": layout.weapon_rows,
        "features": layout.feature_rows,
    },
    widgets={
        **by_name(layout.maneuver_forms, layout.route_forms, layout.given_traits),
        "techniques": lambda stage: [Show(tuple(layout.weapon_rows(stage))[1:])],
    },
    tables=tables.TABLES,
    begin=skills.give_class_points,
    held=traits.held,
    timeline=layout.timeline,
)

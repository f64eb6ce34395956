"""Ordinary Japanese names for characters made by chance, family name first. They are not game data."""

from ...core.chance import Chance

_FAMILY = "Akiyama Endo Fujino Hayase Ishida Kuroda Minase Morikawa Nagai Okabe Sakai Shimizu Takeda Tsukino Yano"
_GIVEN = "Akane Chiyo Daigo Fumi Genji Haru Isamu Jiro Kaede Kiku Michi Nobu Ran Saburo Shino Tomoe Ume Yuki"


def name(chance: Chance) -> str:
    return f"{chance.pick(_FAMILY.split())} {chance.pick(_GIVEN.split())}"

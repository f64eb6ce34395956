"""Names for characters made by chance."""

from ...core.chance import Chance

_GIVEN = (
    "Ada Amir Bea Callum Cleo Dev Edie Emeka Farah Gus Hana Idris Imogen Jonah Kit Lena Luis Mei Nadia Noor Omar "
    "Petra Quinn Rosa Sam Tess Theo Una Wes Yuki"
)
_FAMILY = (
    "Abara Ashby Baptiste Brandt Castell Costa Dunmore Eze Farrow Haddad Holt Ito Joshi Kowal Lindqvist Marsh "
    "Mercer Nakai Novak Okafor Pike Quill Rahim Salas Sorrel Tran Varga Whitlock Yilmaz Zane"
)


def random_name(chance: Chance) -> str:
    return f"{chance.pick(_GIVEN.split())} {chance.pick(_FAMILY.split())}"

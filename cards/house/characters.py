"""The house players' names. Rooms store a place in this list, so it only ever grows."""

HOUSE_NAMES = ("Lola", "Pepe", "Nube", "Tito", "Mora", "Zuri", "Chispa", "Kiko", "Luna", "Bruno")

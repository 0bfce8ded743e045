import itertools

import pytest

from server import codes
from server.accounts.names import ADJECTIVES, ANIMALS, check_name, generated_name
from server.protocol.errors import Refusal
from server.wordlists import BUILT_IN, WordFilter

RUDE = {
    "plain": "fuck,Shit,big ass,Mr Penis,Hitler,KKK,puta,Scheiße,kurwa,сука,傻逼,씨발,🖕",
    "spaced": "f u c k,S.H.I.T,s-h-i-t,c_u_n_t,a s s,sh it,Fuc K,ni gg er,х у й,傻 逼,sh\u200dit",
    "digits": "sh1t,5h17,a55,@$$hole,b!tch,p3n15,n1gg3r,s1ut,fvck,wh0r3,d1ck,shit123,5 h 1 t",
    "look-alikes": "ｆｕｃｋ,𝐬𝐡𝐢𝐭,ѕһіt,сосk,fück,ꜰᴜᴄᴋ,🅵🆄🅲🅺,ⓢⓗⓘⓣ,🇦🇸🇸,s̶h̶i̶t̶,bltch,xyй,diсk",
    "stretched": "fuuuuck,shiiit,dickk,sh*t,Shi T,asssss,booooobs",
    "joined": "xXfuckerXx,bigdick,shitface,MrShitPants,ilovecock,cunty,我是傻逼啊,Scunthorpe cunt",
}
REAL = """Scunthorpe,Penistone,Dickens,Dickinson,Hancock,Cockburn,Assange,Cassandra,Yamashita,
Kshitij,Harshit,Shittu,Siriporn,Pornchai,Analise,Titus,Essex,Sexton,Cummings,Wankhede,Nigel,Nigar,
Fagan,Fukuda,Phúc,Bích,Dikshit,Anita,Regina,Mona,Lund,Lund Lund,Fan Bingbing,Ana L.,Marc Unterberg,
Bonner,Sam Hitchens,Nazim,therapist,Grapes,Class 5B,Room 455,Assassin,Chess Club,Xx_Ada_xX,Херсон"""


@pytest.mark.parametrize("disguise", RUDE)
def test_a_rude_name_is_refused(disguise):
    assert [name for name in RUDE[disguise].split(",") if not BUILT_IN.finds(name)] == []
    with pytest.raises(Refusal, match=r"bad_name.*not allowed"):
        check_name(RUDE[disguise].split(",")[0])


def test_a_real_name_that_holds_such_letters_passes():
    assert [name for name in REAL.split(",") if BUILT_IN.finds(name.strip())] == []


def test_an_operators_word_is_found_through_the_same_disguises():
    rude = WordFilter(["Mr Bean", "*skibidi*", "Anita", "", "*"])
    assert all(map(rude.finds, ["mr. b3an", "MRBEAN", "xxskibidiboy", "Anita", "shit"]))
    assert not any(map(rude.finds, ["Mr Beanstalk", "Ada"]))


def test_no_generated_name_is_rude():
    pairs = map(" ".join, itertools.product(ADJECTIVES, ANIMALS))
    assert list(filter(BUILT_IN.finds, pairs)) == []


def test_generated_names_avoid_the_operators_words():
    rude = WordFilter(["fox", "bold"])
    assert not any(rude.finds(generated_name(str(player), rude)) for player in range(200))


def test_no_room_code_hints_at_a_rude_word():
    hints = ("FCK", "FK", "DCK", "CCK", "TWT", "WTF", "KKK", "XXX", "F46", "R4P3", "7W47", "PRCK")
    made = [codes.new_room_code() for _ in range(2000)]
    assert [code for code in made if any(hint in code for hint in hints)] == []


def test_room_codes_avoid_the_operators_words():
    rude = WordFilter(["*c*"])
    assert "C" not in "".join(codes.new_room_code(rude) for _ in range(50))

"""Tables and typed text. A file named `pasted text` says nothing about its relation."""

import pytest

from lexcore import LexcoreError
from lexcore.io.lexicons import RelationNeeded

BOTH = "big=large; cold/hot"
PAIRS = "big=large; fast=quick"
LIST = "boiling=hot; hot=warm"
GROUP = "boiling=hot; boiling=warm; hot=warm"
ENTRY = "boiling=hot; hot=warm; cold/hot"

SELF_EXPLAINING = [
    ("big,large,synonym\nhot,cold,antonym", BOTH),
    ("syn,big,large\nant,hot,cold", BOTH),
    ("big similar large\nhot opposite cold", BOTH),
    ("big\tSYNONYMS\tlarge\t0.9\nhot\tANTONYMS\tcold\t0.1", BOTH),
    ("big,large,adj,syn\nhot,cold,adj,ant", BOTH),
    ("1,big,large,syn\n2,hot,cold,ant", BOTH),
    ("big,large,syn,checked\nhot,cold,ant,", BOTH),
    ("1,big,syn,large\n2,hot,ant,cold", BOTH),
    ("```csv\nbig,large,ＳＹＮ\nhot,cold,Ant.\n```", BOTH),
    ("hot,cold,antonym", "cold/hot"),
    ("hot warm boiling syn\nhot cold ant", ENTRY),
    ("insect,ant,synonym\nsame,opposite,antonym", "ant=insect; opposite/same"),
    ("relation,word1,word2\nsyn,big,large\nant,hot,cold", BOTH),
    ("left,type,right\nbig,syn,large\nhot,ant,cold", BOTH),
    ("Wort 1;Wort 2;Beziehung\nbig;large;Synonym\nhot;cold;Gegenteil", BOTH),
    ("Links;Rechts;Beziehung\nbig;large;Synonym\nhot;cold;Antonym", BOTH),
    (",word1,word2,pos,relation,score,source\n0,big,large,a,syn,0.5,wn\n1,hot,cold,a,ant,1,wn", BOTH),
    ("#\tword1\tword2\trelation\n1\tbig\tlarge\tsyn\n2\thot\tcold\tant", BOTH),
    ("word,related word,relation\nbig,large,syn\nhot,cold,ant", BOTH),
    ("word1,word2,relation,checked by\nbig,large,syn,Ann\nhot,cold,ant,Bo", BOTH),
    ("sep=;\nword1;word2;relation\nbig;large;syn\nhot;cold;ant", BOTH),
    ("My list, spring term\nExported: 2024\n\nword1;word2;relation\nbig;large;syn\nhot;cold;ant", BOTH),
    (",,,,\n,word1,,word2,relation\n,big,,large,syn\n\n,hot,,cold,ant\n,,,,", BOTH),
    ("word1,word2,relation\nbig,large,syn\nword1,word2,relation\nhot,cold,ant", BOTH),
    ("big,large,syn\nword1,word2,relation\nhot,cold,ant", BOTH),
    ('"word1", "word2", "relation"\r"big", "large", "syn"\r"hot", "cold", "ant"\r', BOTH),
    ("word1 word2 relation\nbig large syn\nhot cold ant", BOTH),
    ("| word1 | word2 | relation |\n|---|---|---|\n| big | large | syn |\n| hot | cold | ant |", BOTH),
    ("word1,word2,is_synonym,is_antonym\nbig,large,1,0\nhot,cold,0,1\nup,cat,0,0", BOTH),
    ("word1,word2,relation\ndog,animal,hypernym\ncat,pet,related", "animal~dog; cat~pet"),
    ('word1,word2,relation\n"Washington, D.C.",capital,syn\n#tag,C#,syn', "#tag=C#; Washington, D.C.=capital"),
    ("word1,word2,relation\nnull,NA,syn\nnone,nan,syn\ntrue,false,ant", "NA=null; nan=none; false/true"),
    ("word,synonym\nbig,large\n\nword,antonym\nhot,cold", BOTH),
    ("word,synonym,,word,antonym\nbig,large,,hot,cold", BOTH),
    ("word,synonyms,antonyms\nhot,warm;boiling,cold", ENTRY),
    ("word;synonyms;antonyms\nhot;warm, boiling;cold", ENTRY),
    ("antonyms\tword\tsynonyms\ncold\thot\twarm|boiling", ENTRY),
    ('Adjective,Synonyms,Opposites\nhot,"warm\nboiling",cold\nodd,-,N/A', ENTRY),
    ("word,type,synonym 1,synonym 2,antonym 1,definition\nhot,adj,warm,boiling,cold,of high heat", ENTRY),
    ("word,synonyms,,antonyms,\nhot,warm,boiling,cold,", ENTRY),
    (",synonyms,antonyms\nhot,\"['warm', 'boiling']\",['cold']\nodd,[],[]", ENTRY),
    ("# word,synonyms,antonyms\nhot,warm;boiling,cold", ENTRY),
    ("word,synonyms\nhot,warm,boiling", LIST),
    ("word,opposite\nhot,cold", "cold/hot"),
    ('id,synonyms\n1,"hot, warm, boiling"', GROUP),
    ("hot,warm#boiling#,cold#\nodd,,\nshort,line#of#two#", ENTRY),
    ("Synonyms:\nbig large\n\nAntonyms:\nhot cold", BOTH),
    ("# synonyms\nbig, large\n# antonyms\nhot, cold", BOTH),
    ("Synonyms\n========\n1. big - large\n\nAntonym pairs\n=====\n1. hot - cold", BOTH),
    ("[synonyms]\nbig=large\n[antonyms]\nhot/cold", BOTH),
    ("big - large (syn)\nhot - cold (antonym)", BOTH),
    ("hot\nsynonyms: warm, boiling\nantonyms: cold", ENTRY),
    ("Word: hot\nSynonyms: warm, boiling\nAntonyms: cold\n\nWord: big\nSynonyms: large", "big=large; " + ENTRY),
    ("synonyms: big, large\nantonyms: hot, cold", BOTH),
    ("hot\n\nDefinition: of high heat\nSynonyms: warm, boiling\n\nAntonyms: cold", ENTRY),
    ("big - large (syn)\nAntonyms: hot, cold", BOTH),
    ("big => large\n# antonyms\nhot => cold", BOTH),
    ("word1,word2,synonym,antonym\nbig,large,x,\nhot,cold,,x", BOTH),
    ("word1,word2,relation\nword3,word4,syn", "word3=word4"),
    ("hot ≠ cold", "cold/hot"),
    ("#comment\nhot => warm, boiling", LIST),
    ("a\\,b, c\\=>d", "a,b=c=>d"),
]

SYNONYMS = [
    ("word1,word2\nbig,large\nfast,quick", PAIRS),
    ("Word 1\tWord 2\nbig\tlarge\nfast\tquick", PAIRS),
    ("Word 1 Word 2\nbig large\nfast quick", PAIRS),
    ("term_a term_b\nbig large\nfast quick", PAIRS),
    ("big,large\nword1,word2\nfast,quick", PAIRS),
    ("source,target,weight\nbig,large,1\nfast,quick,2", PAIRS),
    ("a,b,score\nbig,large,0.5\nfast,quick,0.7", PAIRS),
    ("big;large;0,5\nfast;quick;0,7", PAIRS),
    ("big large 0.5\nfast quick 1", PAIRS),
    ("big,large,adj\nfast,quick,adv", PAIRS),
    ("left,right,pos\nbig,large,adj\nfast,quick,adv", PAIRS),
    ("  big   large \n\n\tfast\u00a0quick\n", PAIRS),
    ("big large\nfast, quick", PAIRS),
    ("big large # checked\n# fast slow\nfast\tquick", PAIRS),
    ("My word list\n\nbig large\nfast quick", PAIRS),
    ("My word list\nbig,large\nfast,quick", PAIRS),
    ("Word list,\nbig,large\nfast,quick", PAIRS),
    ("- big – large\n- fast -> quick", PAIRS),
    ("\ufeffbig large\n\ufefffast quick", PAIRS),
    ("hot: warm, boiling", LIST),
    ("hot:warm,boiling", LIST),
    ("hot: warm, boiling\ntable: none", LIST),
    ("hot:\twarm\tboiling", LIST),
    ("hot = warm; boiling", LIST),
    ("hot - warm - boiling", LIST),
    ("hot\twarm, boiling", LIST),
    ('hot,"warm, boiling"', LIST),
    ("hot\twarm\tboiling\t\t", LIST),
    ("word,variants\nhot,warm;boiling", LIST),
    ("hot;warm;boiling", GROUP),
    ("big,large\n\nhot,warm,boiling\nhot,warm,boiling", "big=large; " + GROUP),
    ("hot, warm, boiling,", GROUP),
    ("ice cream\tgelato\nhot dog\tfrank", "frank=hot dog; gelato=ice cream"),
    ("ice cream   gelato\nhot dog     frank", "frank=hot dog; gelato=ice cream"),
    ("ice cream, gelato\nhot dog", "gelato=ice cream"),
    ('12" disc\tLP\n"quoted\tword', '"quoted=word; 12" disc=LP'),
    ("en:big en:large", "en:big=en:large"),
    ("well-known famous\n1,000 thousand", "1,000=thousand; famous=well-known"),
    ("two,2\nthree,3", "2=two; 3=three"),
    ("left,right\nup,down", "down=up; left=right"),
    ("word,term\nbig,large", "big=large; term=word"),
    ("big large\nrelated term", "big=large; related=term"),
    ("# Related terms\nbig, large", "big=large"),
    ("w1 w2\nw3 w4", "w1=w2; w3=w4"),
    ("Hot warm boiling\nbig large", "Hot=boiling; Hot=warm; big=large"),
    ("Synonyms for the spring course\nhot warm boiling\nbig large", "big=large; " + LIST),
    ("big large\nopposite\nantonyms\nfast quick", PAIRS),
]

REFUSED = [
    ("big,large,0\nhot,cold,1", "either relation"),
    ("word1,word2,label\nbig,large,0\nhot,cold,1", "labels its pairs “0”, “1”"),
    ("hot\twarm, boiling\tcold, icy", "two columns of lists"),
    ("synonym,antonym\nbig,small", "none of words"),
    ("hot - cold, big - small", "several entries"),
    ('word1,word2\nbig,large\n"hot,cold\nup,down', "Line 3 .* quote"),
    ("big\nlarge\n", "no pair"),
    ("big\tlarge\nhot+warm\nwet+damp\nold+aged", "Only 1 of the 4 rows"),
    ("big,02001\nhot,02002\nwet,02003", "Column 2 .* ids, codes or numbers"),
    ("hot,antonym\nbig,synonym\nup,antonym", "names relations"),
    ("nr,word\n1,big\n1,large\n2,hot", "ids, codes or numbers"),
    ("a => b => c", "more than one =>"),
    ("word1,word2,relation\n", "no pair"),
    ("big 0.5\nlarge 0.25", "numbers"),
    ("the 0.11 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 -1.0 1.1\n", "vectors"),
    ("the" + " 0.123456789012" * 9 + "\n", "numbers"),
    ("hot: warm boiling", "a phrase or a list"),
    ("big,large,,hot,cold\nfast,quick,,up,down", "side by side"),
    ("word1,word2,,word1,word2\nbig,large,,hot,cold", "side by side"),
    ("<!DOCTYPE html><p>big large</p>", "web page"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
]


@pytest.mark.parametrize(("text", "expected"), SELF_EXPLAINING)
def test_content_that_names_its_relations(load, shown, text, expected):
    assert shown(load(text)) == expected


@pytest.mark.parametrize(("text", "expected"), SYNONYMS)
def test_content_that_needs_a_relation(load, shown, text, expected):
    assert shown(load(text, relation="synonyms")) == expected
    with pytest.raises(RelationNeeded):
        load(text)


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_refusals_name_the_cause(load, text, cause):
    with pytest.raises(LexcoreError, match=cause):
        load(text, relation="synonym")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(load, shown, encoding):
    assert shown(load("là\toù\r\nvœu\tça\r\n".encode(encoding), relation="antonym")) == "là/où; vœu/ça"


@pytest.mark.parametrize(
    ("text", "layout", "expected"),
    [
        ("hot, warm, boiling", "list", LIST),
        ("hot: warm boiling", "list", LIST),
        ("quit: give up", "pairs", "give up=quit"),
        ("hot warm boiling", "group", GROUP),
        ('12", a;b\nhot dog', "solr", '12"=a;b'),
        ("hot warm boiling", "pairs", "hot=warm"),
        ("hot\twarm, boiling\tcold, icy", "columns", ENTRY + "; hot/icy"),
        ("big,large,0\nfast,quick,1", "pairs", PAIRS),
        ("word,synonyms\nhot,warm;boiling", "group", LIST),
    ],
)
def test_layouts(load, shown, text, layout, expected):
    assert shown(load(text, relation="synonym", layout=layout)) == expected


def test_one_everyday_word_is_not_a_label_when_the_relation_is_known(load, shown):
    assert shown(load("like, alike, similar", "synonyms.txt")) == "alike=like; alike=similar; like=similar"


def test_two_opposites_of_one_word_are_not_opposed_unless_asked(load, shown):
    assert shown(load("hot, cold, icy", relation="antonym")) == "cold/hot; hot/icy"
    assert shown(load("hot, cold, icy", relation="antonym", layout="group")) == "cold/hot; cold/icy; hot/icy"


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("word1,word2,relation\nbig,large,syn\ncar,wheel,meronym\nhot,cold,ant", BOTH, "unknown label (“meronym”)"),
        ("big,large,syn\ncar,wheel,part\nhot,cold,ant", BOTH, "unknown label (“part”)"),
        ("word1,word2,relation\nbig,large,syn\nup,down,\nhot,cold,ant", BOTH, "1 row with no label: “up down”"),
        ("word1,word2,relation\nbig,large,syn\nup,,ant\nhot,cold,ant", BOTH, "nothing to pair"),
        ("word,synonyms,antonyms\nbig,large,\nup,high,top,down\nhot,,cold", BOTH, "more cells than the header"),
        ("word,synonyms,antonyms\nbig,large,\n,high,\nhot,,cold", BOTH, "no head word"),
        ("hot,warm#boiling#,cold#\nodd,,\nshort,line#of#two#", ENTRY, "1 row without exactly three cells"),
        ("word1,word2,relation,score\nbig,large,syn,1\nhot,cold,ant,2", BOTH, "ignored 1 column: “score”"),
    ],
)
def test_what_is_left_out_is_noted(load, shown, text, expected, note):
    lexicon = load(text, "syn-ant.csv")
    assert shown(lexicon) == expected
    assert any(note in line for line in lexicon.notes)


def test_a_long_text_is_split_like_a_short_one(load):
    pairs = {(f"a{number}", f"b{number}") for number in range(60_000)}
    assert set(load("\n".join(map("\t".join, pairs)), relation="related").related) == pairs

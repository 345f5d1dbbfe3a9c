kind: common/phrasebook
id: search-en
language: en
phrases:
  site.search.plurals: s> es> ies>y ves>f
  site.search.endings: >-
    ing> ing>e ed> ed>e ied>y pping>p pped>p nning>n tting>t ment> ion> ion>e ly> ility>le ency>ent
    er> er>e
  site.search.ignored: >-
    a about actually all allowed also am an and any anything are as at be been being but by can
    cannot cant could d did do does doesn doesnt doing don dont ever for from get gets got had
    happen happens has have he her here him his how i if im in into is isn it its just ll m many may
    me mean means mine much must my need needs of ok on onto or our out possible re really rule s shall
    she should so some someone something still t than that the their them then there these they this
    those to us ve want wants was we were what whats when where whether which while who whose why
    will with work works would you your
  site.search.synonyms: >-
    gun, rifle, firearm > weapon; shoot, shot, fire, firing; see, seen, saw, sight, visible, view;
    kill, die, dies, dead, slay, slain > kill, destroy, slain; hurt, injure, harm, damage > wound,
    damage; far, close, near, away > distance, range, within; walk, go, step > move; stand, stop,
    end; foe, opponent, enemy; friend, ally, teammate, buddy, friendly, squadmate; shut > close;
    begin, start; set up, setup; max, maximum, most, limit; min, minimum > least; draw, tie, equal,
    tied; win, won, victory; lose, lost, defeat; game, match > game, battle; dice, die, roll; twice,
    again, two times, multiple > once, twice, again; carry, hold; symbol, icon; run out, ran out,
    not enough, no more > run out, left, short; mini, miniature, guy, dude > model, figure; pick,
    choose, select; cost, pay, spend; block, stop, prevent; big, large, size; across, past, cross,
    through; order, sequence, first; hide, hidden > cover, hidden; out of range, too far > past the
    range, beyond range; start a game, prepare > setting up; solo, alone > one player

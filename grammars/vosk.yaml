# What Vosk needs beside the phrases. docs/vosk.md says how it is used.

# English spellings of each sound of the respelling key, the most dependable first.
vowels:
  # At the end of a word, and before a consonant. In a_e, the consonant goes in the gap.
  a: [[ah, a], [a]]
  ah: [[ah, a, aa], [ah, o, aa]]
  air: [[air, are, ear], [air, are]]
  ar: [[ar, arr], [ar]]
  aw: [[aw], [aw, au]]
  ay: [[ay, ey, eigh], [ai, a_e, ay]]
  e: [[eh], [e]]
  ee: [[ee, ea, e], [ee, ea, ie]]
  eer: [[eer, ear, ier], [eer, ier]]
  er: [[er, ur, ir, urr], [ur, er, ir]]
  i: [[ih], [i]]
  y: [[igh, ye, y, ie, ai], [i_e, igh, ei, y_e]]
  o: [[aw, ah], [o]]
  oh: [[oh, oe, o], [oa, o_e, oh]]
  oo: [[oo, ue, ew, u, ooh], [oo, u_e]]
  oor: [[oor, ure, our], [oor, our]]
  or: [[or, ore, oar], [or]]
  ow: [[ow, ao, au], [ou, ow]]
  oy: [[oy, oi], [oi, oy]]
  u: [[uh], [u]]
  uu: [[oo], [oo]]
consonants:
  # Before the vowel, and after it. Any other is spelled as in the key.
  f: [[f, ph], [ff, f]]
  j: [[j], [dge, ge]]
  k: [[k, c], [ck, k, c]]
  l: [[l], [ll, l]]
  n: [[n, kn], [n, nn]]
  s: [[s], [ss, s, ce]]
  v: [[v], [ve, v]]
  z: [[z], [z, zz, s]]
  ch: [[ch], [tch, ch]]
  zh: [[zh], [ge]]

# Words for a vowel with no consonant, and spellings that English reads otherwise than the table does.
alone: {y: [eye], ay: [a], ee: [e], i: [e], oo: [ooh], a: [ah]}
misread: [a, e, o, u, y, do, to, the, ye, gee, gem, gen, gel, gin, low, mow, row, sow, tow, know, show, slow, snow,
  flow, glow, grow, crow, blow, hear, near, dear, fear, year, gear, ear, rear, sear, are, our, hour, sour, four,
  pour, door, sew, shoe, put, pull, bull, full, push, bush, one, some, come, done, none, gone, move, love, was,
  as, is, his, has, of, won, son, ton, war, wan, all, ball, call, fall, hall, mall, tall, wall, have, give, live]

# Sounds of the key that are spelled as another is.
same: {eh: e, ih: i, ur: er, eye: y, uh: u, kh: k}

# Sounds to fall back on where the model has no word for a syllable.
near:
  {a: [ah, u], ah: [a, u], air: [ay, er], ar: [ah, or], aw: [oh, ah], ay: [e, ee], e: [ay, i], ee: [i], eer: [ee],
   er: [u], i: [ee], y: [ah], o: [oh, u], oh: [aw], oo: [uu], oor: [or, oo], or: [aw], ow: [ah], oy: [aw],
   u: [ah], uu: [oo], b: [p], d: [t], g: [k], j: [ch], ng: [n], th: [t], v: [f], z: [s], zh: [sh, j], ch: [sh]}

# Vosk forces all speech into its grammar. These give table talk and other numbers somewhere else to go.
decoys: >-
  about after again all also always any are around back bathroom because been before better big bit bottle bread
  bring but came car chair could day did dinner does doing door down eat even ever every feel few find food
  friend from funny get going good got great had happy has have her here him his home house how just kitchen
  last later like little long look lot love lovely made make many maybe mean might money more morning most much
  music need new next nice night now off old only other our out over people phone place plate put quite really
  said same saw she should some something still sure table talk taste tell than thank their them then there
  these they thing think those thought time today told tomorrow tonight very want was water way week weekend
  well went were what when where which while why window with work would year yesterday you your
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand point

# Words that sound the same. Whichever Vosk writes, it counts as the one that the prompt listens for.
homophones: [one won, two to too, four for fore, eight ate, a eh ay, b be bee, c see sea, d dee, i eye aye, red read,
  no know noh, right write rite, wine whine, steal steel, pause paws, pass pas, hear here, by bye buy, wait weight,
  whose who's, there their they're, your you're, its it's, our hour, which witch, new knew, would wood, pour pore,
  rose rows, some sum, so sew sow, do due dew, j jay, k kay, l el, o oh owe, p pea pee, q cue queue, r are, t tea tee,
  u you ewe, x ex, y why, z zee]

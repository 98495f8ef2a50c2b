bot: Game Master
gm: Heron
players: [Alder, Flint, Old Thistle, Sorrelpool, Wren, Pike]
password: meow-meow
days: 24   # of play before the demo starts

sections:
  The Valley:
    orchard:
      title: The Old Orchard
      text: |-
        A good place to hunt and gather. Log in as any cat, and put a tag in your post:
        [code][hunt scent=2 weather=rain][/code]
        [code][herbs moss, cobweb healing=2][/code]
        [code][sheet][/code]
        [code][stores][/code]
        [code][help][/code]
    bridge:
      title: The Footbridge
      text: |-
        Both clans claim it, so this is where the fights are. One cat attacks, and the other answers in a post of their own:
        [code][attack Flint strength=2][/code]
        [code][defend agility=1][/code]
    hedge:
      title: The Long Hedge
      text: HedgeClan's hunting ground. Hawthorn on one side, stubble on the other.
    millpond:
      title: The Millpond
      text: MillClan's hunting ground. The wheel stopped turning before any cat can remember.
    quarry:
      title: The Chalk Pit
      text: The best herbs in the valley grow here, and something has been digging under the elder.
  Out of character:
    staff:
      title: The Staff Room
      text: |-
        Anything that a GM should look at turns up here. Log in as Heron and give an order:
        [code][gm season=winter weather=snowstorm][/code]
        [code][help gm][/code]
    keys:
      title: Dice keys
      text: The keys posted here let anyone check any roll.

first_hunt:
  by: Alder
  text: |-
    Rain dripped from the apple boughs. Alder crouched among the windfalls and tasted the air.

    [hunt scent=2 weather=rain]

# Each day five of these are posted, with one line of prose and one tag.
chores:
  - by: Alder
    in: hedge
    prose:
      - Alder picked a gap in the hawthorn and settled down to wait.
      - The queens would want feeding by sunhigh, so Alder skipped her wash.
      - Something had been at the hazelnuts, and Alder meant to meet it.
    tags: ["[hunt]", "[hunt for a squirrel]", "[hunt for a mouse]"]
  - by: Wren
    in: hedge
    prose:
      - Wren had promised the elders something fat, and was starting to regret it.
      - Tail down, weight back, stop thinking. Wren managed two of the three.
      - Wren followed the ditch, since nobody else ever bothered to.
    tags: ["[hunt]", "[Hunt for a vole]", "[check sneaking stealth]"]
  - by: Old Thistle
    in: hedge
    prose:
      - Old Thistle didn't chase things any more. He sat where they were going to be.
      - “Retire?” Old Thistle snorted, and stumped off along the hedge.
    tags: ["[hunt]", "[hunt for a blackbird]"]
  - by: Flint
    in: millpond
    prose:
      - Flint walked out along the sluice gate as if he owned it.
      - There were fresh droppings by the grain store. Flint flexed his claws.
      - Flint lay on the warm millstone with one eye open.
    tags: ["[hunt]", "[hunt for a rat]"]
  - by: Pike
    in: millpond
    prose:
      - Pike waded in up to her belly and stood as still as a post.
      - The rushes twitched, and there was no wind. Pike grinned.
    tags: ["[hunt]", "[hunt for a moorhen]", "[check agility leaping the millrace]"]
  - by: Sorrelpool
    in: quarry
    prose:
      - Sorrelpool came down the path white to the elbows with chalk.
      - Two kits were coughing already, and the frosts hadn't even begun.
      - Sorrelpool muttered her list as she went, so as not to lose any of it.
    tags:
      - "[herbs cobweb, moss, marigold]"
      - "[gather herbs: catmint and tansy]"
      - "[herbs poppy seeds, comfrey, cobweb]"

# `ago` is in days. A post with a `name` lends its roll number to later ones. One with
# `until` is posted again until its reply holds those words, and `shown` prints that last try.
events:
  - ago: 23.9
    by: Heron
    in: staff
    text: |-
      Everyone's application is accepted. Off you go!
      [gm sheet Alder player=Alder clan=Hedge scent=2 hunting=2 agility=1 strength=1 age=30 size=medium]
      [gm sheet Old Thistle player="Old Thistle" clan=Hedge scent=1 hunting=1 strength=3 age=74 size=large]
      [gm sheet Sorrelpool player=Sorrelpool clan=Hedge scent=1 healing=2 age=41 size=small]
      [gm sheet Wrenpaw player=Wren clan=Hedge agility=1 stealth=1 age=11 size=small]
      [gm sheet Flint player=Flint clan=Mill scent=1 hunting=1 agility=1 strength=2 age=48 size=large]
      [gm sheet Pike player=Pike clan=Mill scent=1 agility=2 strength=1 age=22 size=medium]
  - {ago: 23.8, by: Heron, in: staff, text: "We open at the start of leaf-fall.\n[gm season=autumn weather=clear temperature=12]"}
  - {ago: 23.2, by: Heron, in: staff, text: "Somebody has sat his vigil. Congratulations!\n[gm sheet Wrenpaw name=Wren age=12]"}
  - {ago: 19.2, by: Alder, in: orchard, text: "“A warrior now, are you? Prove it.”\n\n[attack Wren sparring]"}
  - {ago: 19.1, by: Wren, in: orchard, text: "Wren shot round the back of a tree.\n\n[defend]\n[attack Alder sparring]"}
  - {ago: 19.05, by: Alder, in: orchard, text: "“I taught you that one.”\n\n[defend]"}
  - {ago: 18.1, by: Heron, in: staff, text: "[gm weather=overcast temperature=9]"}
  - {ago: 15.3, by: Pike, in: hedge, name: astray, text: "Pike slid into the shallows.\n\n[hunt]"}
  - {ago: 15.2, by: Heron, in: staff, text: "[gm void {astray} reason=posted in the wrong topic]"}
  - {ago: 13.4, by: Sorrelpool, in: quarry, text: "The grey boulder by the comfrey stood up and snarled.\n\n[defend from=badger]"}
  - {ago: 13.3, by: Old Thistle, in: quarry, text: "Old Thistle came down the scree on his haunches.\n\n[attack the badger together=Alder]"}
  - {ago: 13.25, by: Alder, in: quarry, text: "Alder went for the end without the teeth.\n\n[attack the badger]"}
  - {ago: 12.1, by: Heron, in: staff, text: "[gm weather=fog temperature=6]\n[gm moon]"}
  - {ago: 9.3, by: Flint, in: millpond, name: outdated, text: "Flint caught a whiff of something under the wheel.\n\n[hunt scent=2]"}
  - ago: 9.2
    by: Heron
    in: staff
    text: |-
      My mistake: Flint earned that point last week, and I never wrote it down.
      [gm sheet Flint scent=2]
      [gm recompute {outdated} scent=2 reason=the sheet was out of date]
  - {ago: 8.1, by: Heron, in: staff, text: "[gm heal Sorrelpool]\n[gm spend Hedge prey=9, cobweb=1]\n[gm spend Mill prey=5]"}
  - {ago: 6.1, by: Heron, in: staff, text: "[gm weather=wind temperature=7]"}
  - {ago: 3.5, by: Flint, in: bridge, text: "“That's one plank too far,” said Flint.\n\n[attack Alder]"}
  - {ago: 3.45, by: Alder, in: bridge, text: "Alder sprang onto the handrail.\n\n[defend]\n[attack Flint]"}
  - {ago: 3.4, by: Wren, in: bridge, text: "Nobody had told Wren to stay back, exactly.\n\n[attack Flint]"}
  - {ago: 3.2, by: Flint, in: bridge, text: "Flint dug his claws into the wet wood.\n\n[defend]\n[attack Wren]"}
  - {ago: 3.1, by: Wren, in: bridge, text: "It was a long way down to the water.\n\n[dodge]"}
  - {ago: 2.6, by: Pike, in: bridge, text: "Pike had swum round, and came up the bank behind them.\n\n[attack Old Thistle]"}
  - {ago: 2.1, by: Heron, in: staff, text: "[gm weather=rain temperature=8]"}
  - {ago: 2.05, by: Heron, in: quarry, text: "Mist has filled the pit to the brim.\n[gm here weather=fog]"}
  - {ago: 1.3, by: Pike, in: millpond, deleted: true, text: "One more go, and then Pike would call it a day.\n\n[hunt]"}
  - {ago: 1.1, by: Wren, in: hedge, text: "Wren crept up on the gatepost.\n\n[hnut]"}
  - {ago: 0.45, by: Sorrelpool, in: quarry, text: "Sorrelpool had only ever heard of the purple one.\n\n[herbs moss, selfheal]"}
  - {ago: 0.3, by: Wren, in: hedge, text: "Wren felt he could smell a beetle three fields off.\n\n[hunt scent=3]"}
  - {ago: 0.2, by: Flint, in: millpond, edited: [moorhen, swan], text: "Ripples spread from under the willow.\n\n[hunt for a moorhen]"}
  - {ago: 0.19, by: Heron, in: staff, text: "The apprentices have swept out the hay barn.\n[gm stock Hedge cobweb=10]"}
  - ago: 0.18
    by: Alder
    in: quarry
    prose: [So that was what had been digging., Alder's back was to the chalk., The fox feinted left and came in low.]
    tag: "[defend from=fox]"
    until: "Damage:"
  - ago: 0.14
    by: Old Thistle
    in: quarry
    prose:
      - “Pick on someone your own age,” growled Old Thistle.
      - Old Thistle spat out a tuft of red fur.
      - His hips would have something to say about this tomorrow.
      - Old Thistle reared up and swung with both paws.
    tag: "[attack the fox]"
    until: "Beaten:"
    shown: true
  - ago: 0.1
    by: Sorrelpool
    in: quarry
    prose: ["“This will sting, and you will keep still.”", Sorrelpool reached for another wad of cobweb.]
    tag: "[treat Alder with cobweb]"
    until: It helps.
    shown: true
  - ago: 0.05
    by: Pike
    in: bridge
    text: |-
      Pike clung to a beam right under the patrol's paws.

      [check eavesdropping night bonus=+3 reason="the weir drowns every sound"]

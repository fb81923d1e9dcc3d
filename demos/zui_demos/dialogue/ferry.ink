// Compile with: npx --package inkjs inkjs-compiler ferry.ink -o ferry.json

VAR name = "traveller"
VAR gold = 0

-> jetty

== jetty ==
{jetty == 1: A boat knocks against the jetty. Somebody in armour is asleep in it.}
{jetty == 1: Hm? Halt! I mean, welcome aboard.|Back again, {name}?} # speaker: Edda
-> fare

== fare ==
Ten coins to cross. You have {gold}. # speaker: Edda
+ {gold >= 10} [Pay the fare]
    ~ gold -= 10
    -> crossing
+ {gold < 10} [Pay the fare # disabled: Orin pays for riddles] -> fare
* [Why the armour?]
    I guarded the bridge for twenty years. Then the star fell on it. # speaker: Edda
    And you stayed? # speaker: Rowan
    Nobody has told me to stop. # speaker: Edda
    -> fare
* (rowed) [Offer to row]
    Nobody has ever offered. Mind the left oar: it is a shovel. # speaker: Edda
    -> crossing
+ [Stay on this bank]
    The river is not going anywhere. Well, it is. You know what I mean. # speaker: Edda
    -> END

== crossing ==
{fare.rowed && crossing == 1: You go round in a circle twice, and then across.|The boat slides out over the black water.}
{crossing == 1: This came down with the star. It opens nothing that I own. # speaker: Edda # event: key}
There is not much on this side. I will take you back for nothing. # speaker: Edda
-> END

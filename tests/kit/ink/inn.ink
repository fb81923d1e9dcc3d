// Compile with: npx --package inkjs inkjs-compiler inn.ink -o inn.json
VAR name = "stranger"
VAR gold = 0
Hello, {name}. # Speaker: Ann # portrait: smile # event: bell # mood: glad
-> ask
== ask ==
Stay? # speaker: Ann
* [Yes # event: nod] -> bed
+ [The suite # disabled: Taken] -> ask
+ [Think]
  ++ [No] -> END
== bed ==
~ gold -= 5
Morning. # event: wake
You have {gold} left.
# event: leave
-> END
== spin ==
~ gold = 1
-> spin

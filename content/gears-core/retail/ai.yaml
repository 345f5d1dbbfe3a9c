# Numbers only. Cards of no enemy are the general cards.
kind: gears/ai
id: ai-1
number: 1
---
kind: gears/ai
id: ai-2
number: 2
---
kind: gears/ai
id: ai-3
number: 3
---
kind: gears/ai
id: ai-4
number: 4
---
kind: gears/ai
id: ai-5
number: 5
---
kind: gears/ai
id: ai-6
number: 6
---
kind: gears/ai
id: ai-7
number: 7
---
kind: gears/ai
id: ai-8
number: 8
enemy: wretch
---
kind: gears/ai
id: ai-9
number: 9
enemy: wretch
---
kind: gears/ai
id: ai-10
number: 10
enemy: wretch
---
kind: gears/ai
id: ai-11
number: 11
enemy: wretch
---
kind: gears/ai
id: ai-12
number: 12
enemy: drone
---
kind: gears/ai
id: ai-13
number: 13
enemy: drone
---
kind: gears/ai
id: ai-14
number: 14
enemy: drone
---
kind: gears/ai
id: ai-15
number: 15
enemy: drone
---
kind: gears/ai
id: ai-16
number: 16
enemy: boomer
---
kind: gears/ai
id: ai-17
number: 17
enemy: boomer
---
kind: gears/ai
id: ai-18
number: 18
enemy: boomer
---
kind: gears/ai
id: ai-19
number: 19
enemy: boomer
---
kind: gears/ai
id: ai-20
number: 20
enemy: berserker
---
kind: gears/ai
id: ai-21
number: 21
enemy: berserker
---
kind: gears/ai
id: ai-22
number: 22
enemy: berserker
---
kind: gears/ai
id: ai-23
number: 23
enemy: berserker
---
kind: gears/ai
id: ai-24
number: 24
enemy: theron-guard
---
kind: gears/ai
id: ai-25
number: 25
enemy: theron-guard
---
kind: gears/ai
id: ai-26
number: 26
enemy: theron-guard
---
kind: gears/ai
id: ai-27
number: 27
enemy: theron-guard
---
kind: gears/ai
id: ai-28
number: 28
enemy: ticker
---
kind: gears/ai
id: ai-29
number: 29
enemy: ticker
---
kind: gears/ai
id: ai-30
number: 30
enemy: ticker
---
kind: gears/ai
id: ai-31
number: 31
enemy: ticker
---
kind: gears/ai
id: ai-32
number: 32
enemy: kantus
---
kind: gears/ai
id: ai-33
number: 33
enemy: kantus
---
kind: gears/ai
id: ai-34
number: 34
enemy: kantus
---
kind: gears/ai
id: ai-35
number: 35
enemy: kantus

module cardsofwar.example/war.git

go 1.26.0

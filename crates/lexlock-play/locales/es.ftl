### Spanish. This translation is model-written, and no native speaker has checked it.

## This language

locale-name = Español
locale-direction = ltr

## Joining

sentences = { $first } { $second }
lines =
    { $first }
    { $second }
both = { $first } y { $second }
and-more = { $words } y { $count } más
about = cerca del { $chance }

## Names

hack = Hackeo
hangman = Ahorcado
level-name =
    { $level ->
        [1] muy fácil
        [2] fácil
       *[3] normal
        [4] difícil
        [5] muy difícil
    }
list-built-in =
    { $language ->
        [en] Inglés
        [fa] Persa
        [zh] Chino
       *[other] { $name }
    }
list-idioms = Modismos chinos
drawing-gallows = horca
drawing-snowman = muñeco de nieve
drawing-flower = flor
category = Categoría: { $name }
all-categories = Todas las palabras
label-round = ronda
label-run = maratón
list-named = { $name }
list-own = tu lista
label-adversary = adversario
label-unfair = injusto
label-book = reglas del libro
label-daily = reto diario { $date }
label-secret = dos jugadores
label-link = de un enlace
label-level = nivel { $level } · { $name }
tries-left =
    { $count ->
        [one] 1 intento restante
       *[other] { $count } intentos restantes
    }
lives-left =
    { $count ->
        [one] 1 vida restante
       *[other] { $count } vidas restantes
    }
guesses-left =
    { $count ->
        [one] 1 jugada restante
       *[other] { $count } jugadas restantes
    }
summary = { $game }, { $state }
summary-won = victoria
summary-lost = derrota
summary-reverse = la máquina adivina tu palabra

## Lists, codes and saved games

not-downloaded = No se pudieron descargar las palabras; revisa la conexión y vuelve a intentarlo.
not-a-language = «{ $tag }» no es un código de idioma; usa uno como es, de, tr o pt-BR.
not-a-level = «{ $text }» no es un nivel; usa un número del 1 al 5.
not-understood = No se entendió eso.
no-categories = Esta lista no tiene categorías.
no-such-category = No existe la categoría «{ $name }». Hay estas: { $others }.
list-not-built-in = No se incluye ninguna lista para «{ $language }». Hay listas para: { $others }.
    .terminal = Indica una con --dict.
list-gone = La lista de esta partida, { $list }, ya no está.
code-character = Eso no es un código de reto: ningún código lleva «{ $character }».
code-typo = Ese código tiene una errata o está incompleto.
code-newer = Ese código es de un lexlock más reciente; actualiza para jugarlo.
code-invalid = Ese código no contiene un reto válido.
code-round = Ese código contiene una ronda, no un solo reto.
save-newer = Esta partida no puede continuar: se guardó con un lexlock más reciente.
save-damaged = Esta partida no puede continuar: está dañada.
bot-code-or-game = Una petición necesita `code`, para empezar un reto, o `game`, para continuarlo.
bot-daily = El enlace del reto diario no contiene el reto; `lexlock daily hack --json` da su código.
bot-series = Eso es una ronda o un maratón; un bot juega los retos de uno en uno.
bot-state = { $summary }.

## Words and boards. The first four end other messages.

word-no-letters = no tiene letras
word-control = contiene un carácter de control
word-garbled = contiene bytes que no son texto válido
word-too-long = tiene más de { $most } caracteres
no-words-given = No se indicó ninguna palabra.
too-many-words = Hay más de { $most } palabras.
not-a-word = «{ $word }» no es una palabra: { $cause }.
not-letters = «{ $word }» contiene algo que no son letras; ¿es una errata?
word-has-letters =
    { $word } tiene { $count ->
        [one] 1 letra
       *[other] { $count } letras
    }
odd-length = { $words }, pero las demás palabras tienen { $usual }; ¿es una errata?
mixed-lengths =
    La mayoría de las palabras tienen { $usual ->
        [one] 1 letra
       *[other] { $usual } letras
    }, pero no todas; ¿hay alguna errata?
same-letters = { $first } y { $second } tienen las mismas letras si no se distinguen los acentos.
    .terminal = Añade --keep-accents.
not-on-board = { $word } no está en el tablero.
not-on-board-near = { $word } no está en el tablero; ¿querías decir { $near }?
not-playable = Una partida lleva de 2 a 20 palabras distintas de hasta 15 letras, y de 1 a 99 intentos.

## Dealing

ask-secret = Un jugador escribe una palabra o una frase, que queda oculta. Luego le pasa el teclado al otro.
ask-shape = Piensa una palabra. ¿Cuántas letras tiene? Si son dos palabras, escribe algo como 3 5.
ask-idiom-shape = Piensa un modismo. ¿Cuántas letras tiene el pinyin de cada sílaba? Por ejemplo, 2 3 2 2.
secret-length =
    El secreto tiene { $has ->
        [one] 1 letra
       *[other] { $has } letras
    }, no { $asked }.
secret-off-board = No se puede jugar con ese secreto. { $cause }
secret-unplayable = No se puede jugar con ese secreto: { $cause }.
hint-cut = La pista se recorta a { $most } caracteres.
hint-blanked = La pista nombra el secreto, por lo que se muestra así: { $shown }
hint-gives-away = La pista delata el secreto.
deal-needs-a-player = En esa partida, un jugador tiene que poner la palabra.
    .terminal = Para compartir tu palabra, usa --secret en lugar de --reverse o --ask-secret.
deal-out-of-range = Un tablero generado tiene de 5 a 20 palabras de 4 a 15 letras, y de 1 a 99 intentos.
deal-overlap = No se encontró ningún tablero con un solapamiento de { $asked }; el máximo alcanzable es { $most }.
given-overlap = Estas palabras tienen un solapamiento de { $has }, no de { $asked }.
deal-too-few =
    La lista { $has ->
        [0] no tiene palabras
        [one] solo tiene 1 palabra
       *[other] solo tiene { $has } palabras
    } de { $length } letras, y un tablero necesita { $needed }.
deal-too-few-of-any =
    La lista { $has ->
        [0] no tiene palabras
        [one] tiene como mucho 1 palabra
       *[other] tiene como mucho { $has } palabras
    } de una misma longitud entre 4 y 15 letras, y un tablero necesita { $needed }.
deal-too-few-different = La lista tiene muy pocas palabras que difieran en algo más que los acentos: un tablero necesita { $needed }.
deal-unfair-tries =
    No se puede generar un tablero justo con { $tries ->
        [one] solo 1 intento
       *[other] solo { $tries } intentos
    }.
    .terminal = Sube --tries, o añade --unfair para un tablero sin victoria asegurada.
    .page = Sube los intentos en las opciones o elige el modo Injusto.
deal-unfair-count = No se encontró ningún tablero justo de { $count } palabras.
    .terminal = Baja --count, o añade --unfair para un tablero sin victoria asegurada.
deal-unfair-list = No se encontró ningún tablero justo con estas palabras.
    .terminal = --unfair genera uno sin victoria asegurada.
    .page = Elige otra lista en las opciones, o el modo Injusto.
deal-not-unfair = No se encontró ningún tablero injusto: el mejor plan siempre gana.
deal-level-out-of-reach = Aquí no se alcanza el nivel { $level }, así que este es el tablero justo más cercano: jugando sin cuidado se gana el { $careless } de las veces.
deal-nearest-size = Lo más cercano que tiene esta lista son { $count } palabras de { $length } letras.
lives-out-of-range = Una partida tiene de 1 a { $most } vidas.
no-words = La lista no tiene palabras.
no-words-of-length =
    La lista no tiene palabras de { $length ->
        [one] 1 letra
       *[other] { $length } letras
    }.
no-book-words =
    La lista no tiene palabras con { $lives ->
        [one] 1 letra distinta
       *[other] { $lives } letras distintas
    } como máximo, y las reglas del libro lo exigen.
no-book-words-of-length =
    La lista no tiene palabras de { $length ->
        [one] 1 letra
       *[other] { $length } letras
    } con { $lives ->
        [one] 1 letra distinta
       *[other] { $lives } letras distintas
    } como máximo, y las reglas del libro lo exigen.
no-daily = Esta lista tiene muy pocas palabras para un reto diario.
unfair-board = Este tablero es injusto: el mejor plan encuentra { $wins } de { $words } contraseñas ({ $chance }).
unfair-adversary = El adversario elegirá otra.
unwinnable-word = Esta palabra tiene más letras distintas que jugadas disponibles.
adversary-without-list = El adversario se queda con una sola palabra. { $cause }
replay = Ya terminaste este reto antes, así que es una repetición y no cuenta.

## Playing Hack

game-over = La partida ha terminado.
likeness = { $likeness }/{ $length } correctas
hack-empty-guess = Escribe una de las palabras del tablero.
hack-repeated = Ya probaste { $word }.
hack-removed = { $word } era un señuelo y se borró.
hack-nothing-there = Ahí no hay nada que elegir.
log-accepted = Contraseña aceptada.
log-denied = Denegado. { $likeness }/{ $length } correctas.
log-denied-fallout4 = Denegado. Similitud={ $likeness }
log-dud-removed = Señuelo borrado: { $word }.
log-tries-restored = Intentos repuestos.
log-no-effect = No quedan señuelos.
hack-won =
    Ganaste en { $tries ->
        [one] 1 intento
       *[other] { $tries } intentos
    }.
hack-lost = Perdiste. La contraseña era { $word }.
hack-lost-adversary = Perdiste. El adversario no fijó contraseña, pero { $word } encaja con todos los indicios.

## Playing Hangman

right-letter =
    { $count ->
        [one] Sí, «{ $letter }» está en la palabra.
       *[other] Sí, «{ $letter }» está { $count } veces en la palabra.
    }
wrong-letter = No, «{ $letter }» no está en la palabra.
right-word = Sí, esa es la palabra.
wrong-word = No, «{ $word }» no es la palabra.
hangman-repeated = Ya probaste «{ $guess }».
hangman-not-a-letter = Eso no es una letra.
hangman-other-script = «{ $letter }» es de otro alfabeto, así que no cuenta.
hangman-not-offered = «{ $letter }» no está entre las letras ofrecidas, así que no cuenta.
hangman-contradicts = «{ $word }» no encaja con lo que sabes de «{ $letter }», así que no cuenta.
hangman-letters-only = Con las reglas del libro se juega letra a letra.
hangman-wrong-length =
    Escribe una letra, o la palabra entera de { $count ->
        [one] 1 letra
       *[other] { $count } letras
    }.
letter-hint =
    Prueba «{ $letter }». { $count ->
        [0] No encaja ninguna palabra de la lista, así que se estima por la ortografía
        [one] Encaja 1 palabra
       *[other] Encajan { $count } palabras
    }; probabilidad de ganar: { $chance }.
no-hint = Sin una lista de palabras no hay ayudas.
    .terminal = Indica una con --dict.
clue = Pista: { $text }
no-clue = Esta palabra no tiene pista.
no-clue-adversary = El adversario aún no tiene una palabra que describir.
hangman-won =
    ¡Ganaste con { $misses ->
        [one] 1 fallo
       *[other] { $misses } fallos
    }! La palabra era { $word }.
hangman-lost = Perdiste. La palabra era { $word }.

## The computer guesses

reverse-bad-shape = Escribe cuántas letras tiene la palabra, como 6, o 3 5 si son dos.
reverse-no-question = No hay ninguna pregunta que responder.
reverse-not-a-blank = La posición { $position } no es un hueco.
reverse-not-positions = Escribe las posiciones de la letra, como 2 5, o n si no está en la palabra.
reverse-not-yes-or-no = Escribe y (sí) o n (no).
taken-back = Deshecho.
nothing-to-undo = No hay nada que deshacer.
reveal-not-a-word = Eso no es una palabra: { $cause }.
no-slips = Todas las respuestas encajaban con tu palabra.
slip-letter = Dijiste que «{ $letter }» { $said }, pero { $truth }.
slip-said-yes = Dijiste que sí a «{ $word }».
slip-said-no = Dijiste que no a «{ $word }».
slip-length =
    «{ $word }» tiene { $has ->
        [one] 1 posición
       *[other] { $has } posiciones
    }, pero dijiste { $said }.
places = va en { $positions }
places-none = no está en la palabra

## After a game

meaning = { $word }: { $text }
share =
    lexlock { $title } { $date }: { $result }{ $hints ->
        [0] { "" }
        [one] , 1 ayuda
       *[other] , { $hints } ayudas
    }
    { $marks }
share-title = { $game } ({ $list })
share-lost = derrota
share-hack-won =
    victoria en { $tries ->
        [one] 1 intento
       *[other] { $tries } intentos
    }
share-hangman-won =
    victoria con { $misses ->
        [one] 1 fallo
       *[other] { $misses } fallos
    }
share-replay = (repetición)
review-hack = { $word } { $likeness }/{ $length }: { $text }
review-password =
    { $before ->
        [one] la contraseña, y la única palabra que encajaba con tus indicios.
       *[other] la contraseña, una de las { $before } palabras que encajaban con tus indicios.
    }
review-hack-wasted =
    { $before ->
        [one] jugada inútil. Tus indicios ya la descartaban, y solo encajaba una palabra.
       *[other] jugada inútil. Tus indicios ya la descartaban, y siguieron encajando las mismas { $before } palabras.
    }
review-hack-narrowed = dejó { $after } de { $before } palabras posibles.
review-hack-missed = Con { $word } habrías entrado.
review-hack-risky = Jugada arriesgada: te dejó un { $chance } de probabilidad, y { $word } te aseguraba entrar.
review-hack-better = { $word } era mejor: un { $best } de probabilidad de entrar frente a un { $chance }.
review-hack-luck = Era cuestión de suerte: ninguna palabra superaba su { $chance }.
review-safe = Jugada segura: desde ahí, con el mejor plan no podías perder.
review-hangman = { $guess }: { $text }
review-right-word = la palabra.
review-unlisted-hit = acierto. No encajaba ninguna palabra de la lista, así que no se puede valorar.
review-unlisted-miss = fallo. No encajaba ninguna palabra de la lista, así que no se puede valorar.
review-wasted-word = jugada inútil. No estaba entre las palabras de la lista que aún encajaban.
review-wasted-letter =
    { $before ->
        [one] jugada inútil. Solo encajaba una palabra, y no lleva esa letra.
        [2] jugada inútil. No la lleva ninguna de las dos palabras que aún encajaban.
       *[other] jugada inútil. No la lleva ninguna de las { $before } palabras que aún encajaban.
    }
review-nearly-wasted = jugada casi inútil. Solo la { $having ->
        [one] lleva
       *[other] llevan
    } { $having } de las { $before } palabras que aún encajaban.
review-hit =
    { $before ->
        [one] acierto, en la única palabra que aún encajaba.
       *[other] acierto, que dejó { $after } de { $before } palabras posibles.
    }
review-miss = fallo, que dejó { $after } de { $before } palabras posibles.
review-letter-risky = Jugada arriesgada: te dejó un { $chance } de probabilidad, y «{ $letter }» te aseguraba ganar.
review-letter-better = «{ $letter }» era mejor: un { $best } de probabilidad de ganar frente a un { $chance }.
review-letter-fine = No había letra mejor: un { $chance } de probabilidad de ganar.
stats-level =
    { $level } { $level ->
        [5] muy dif.
       *[other] { $name }
    }
stats-won = Ganadas: { $share }; { $hinted } con ayudas.
stats-safe = Sin arriesgar de más: { $kept } de { $games }.
stats-own-lists = Tus listas
stats-others = Sin nivel
stats-best-run = Mejor maratón: { $best } puntos.
stats-by-guesses = Victorias por número de jugadas
stats-by-misses = Victorias por número de fallos

## Rounds

round-heading = Palabra { $number } de { $words }
round-standing =
    { $found ->
        [one] 1 acertada
       *[other] { $found } acertadas
    } por ahora
round-score =
    Acertadas: { $found } de { $words }{ $hints ->
        [0] { "" }
        [one] , con 1 ayuda
       *[other] , con { $hints } ayudas
    }.
round-over = Fin de la ronda
round-missed = Falladas:
round-retry = (solo las falladas)
round-untitled = Ronda de lexlock
round-titled = Ronda de lexlock, { $title }
round-share =
    { $title }. { $score }
    { $marks }
round-share-missed = Falladas: { $words }
round-words = Palabras
round-all-words = todas
round-lives = Vidas
round-clues = Pistas a la vista
round-shuffled = Orden al azar
round-needs-a-list = Una ronda pone sus propias palabras, así que no admite secreto, adversario ni que adivine la máquina.
round-too-many = En una ronda caben { $most } palabras como máximo, y esta tendría { $words }.
    .terminal = Elige cuántas con -n.
    .page = Elige menos palabras.
round-too-long = Estas { $words } palabras y sus pistas superan los { $most } caracteres que caben en un código o un enlace. Usa menos palabras o pistas más cortas.
round-gives-away = A estas palabras las delatan sus pistas: { $words }.
round-dealt =
    Una ronda de { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }: { $words }
round-without-page = Este QR contiene el código, para `lexlock play` o para el campo de código de la página. Con --page URL contiene un enlace.
qr-too-long = No hay código QR: en uno caben { $most } caracteres, dirección incluida, y esto tiene { $has }. El código o el enlace sí funcionan. Una ronda más corta sí lo tendría.
qr-needs-room = El código QR necesita una ventana de { $columns } columnas y { $rows } filas. Agranda la ventana o reduce la letra.
series-not-now = Eso no se puede hacer en este momento de la partida.

## Runs. A place has to fit 78 columns.

run-terminal = Terminal { $number }
run-word = Palabra { $number }
run-standing = Puntos: { $score } · derrotas: { $losses } de { $most }
run-points-hack =
    +{ $points } puntos por el nivel { $level }, { $spare ->
        [0] sin intentos
        [one] con 1 intento
       *[other] con { $spare } intentos
    } de sobra.
run-points-hangman =
    +{ $points } puntos por el nivel { $level }, con { $spare ->
        [one] 1 vida
       *[other] { $spare } vidas
    } de sobra.
run-points-less = Las ayudas restaron un { $percent }%.
run-loss =
    { $left ->
        [0] Esa fue la tercera derrota.
        [one] Una derrota más y se acaba el maratón.
       *[other] { $left } derrotas más y se acaba el maratón.
    }
run-over = Fin del maratón
run-score =
    Se acabó el maratón: { $score } puntos, con { $won ->
        [one] 1 victoria
       *[other] { $won } victorias
    }.
run-new-best = ¡Es tu nuevo récord!
run-best = Tu récord es { $best }.
run-share = lexlock, maratón de { $game }: { $score } puntos { $marks }
run-challenge =
    { $result }
    ¿Puedes superarlo? { $way }
run-place =
    { $place ->
       *[1] La garita. Este terminal controla la valla exterior.
        [2] El comedor. Este terminal custodia la máquina de golosinas.
        [3] La sala de correo. Este terminal custodia las cartas sin entregar.
        [4] El dormitorio. Este terminal custodia los casilleros.
        [5] La enfermería. Este terminal custodia las notas del médico.
        [6] El taller. Este terminal custodia un robot dormido.
        [7] La sala de bombeo. Este terminal custodia las compuertas.
        [8] La sala de radio. Este terminal custodia la única frecuencia.
        [9] El archivo. Este terminal custodia los planos de la estación.
        [10] El generador. Este terminal custodia el interruptor general.
        [11] El banco de semillas. Este terminal custodia diez mil cajones.
        [12] La oficina de la directora. Este terminal custodia su diario.
        [13] La esclusa. Este terminal custodia una puerta sin manija.
        [14] El ascensor. Este terminal custodia un botón sin número.
        [15] El último control. Este terminal custodia la lista del personal.
        [16] El huerto. Este terminal custodia el portón, y se defiende.
        [17] El lago. Este terminal custodia la barca, y se defiende.
        [18] La aldea. Este terminal custodia la posada, y se defiende.
    }
run-found =
    { $place ->
       *[1] La valla se abre. Última anotación del registro: bajaron 41, no subió nadie.
        [2] Giran todas las espirales. Dentro, una nota: «Bajamos. Dale de comer al gato».
        [3] Un saco de cartas, todas para esta estación y con fecha de la próxima primavera.
        [4] Cuarenta y una camas bien hechas. Una sigue tibia y tiene pelos de gato.
        [5] «Personal en perfecta salud», dice la última página. «Sospechosamente alegre».
        [6] Despierta, barre un rincón y señala con la escoba la escalera que baja.
        [7] El agua se retira de la escalera. Unas huellitas mojadas te marcan el camino.
        [8] Estática y, luego, una voz desde muy abajo: «¿Hay alguien ahí arriba? Trae té».
        [9] En los planos hay cinco pisos. Alguien añadió a lápiz un sexto, y una sonrisa.
        [10] Las luces se encienden, piso tras piso. Casi toda la energía va hacia abajo.
        [11] Los cajones están vacíos. En cada etiqueta añadieron lo mismo: «Sembrado».
        [12] «Dije a la central que cerramos en marzo. Nadie ha venido a comprobarlo».
        [13] Se abre con un suspiro. Detrás, el aire es tibio y huele a hierba cortada.
        [14] Desciendes un minuto entero. Allá abajo, alguien toca mal el piano.
        [15] Cuarenta y un nombres, doce más con lápiz de color y una línea en blanco, para ti.
        [16] Manzanos bajo un cielo pintado. Alguien saluda desde una escalera y te indica que sigas.
        [17] Cruzas en la barca, y un gato te observa desde la proa. Abajo hay más.
        [18] Te han guardado una silla. La bodega, comentan, tiene su propio terminal.
    }

## The Hack solver

not-a-clue = «{ $text }» no es un indicio como MEND=2.
not-a-likeness = «{ $text }» no es una similitud; escríbela como 2, 2/7 o Likeness=2.
likeness-out-of-range = Una similitud de { $likeness } no es posible con palabras de { $length } letras.
likeness-without-word = Indica qué palabra dio «{ $likeness }», como en MEND 2.
tries =
    { $tries ->
        [one] 1 intento
       *[other] { $tries } intentos
    }
solver-summary =
    { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }{ $clues }: { $candidates ->
        [one] 1 candidata
       *[other] { $candidates } candidatas
    }, tienes { tries } ({ $basis }).
basis-exact = cálculo exacto
basis-inexact = cálculo no exacto
basis-estimate = estimación, no exacta
basis-spelling = estimación aproximada, solo por la ortografía
advice-no-tries = No quedan intentos.
advice-password = La contraseña es { $word }.
advice-sure = Prueba { $word }. Victoria segura: cualquiera de las { $all } candidatas sale en { tries }.
advice-best = Prueba { $word }. Ningún plan es seguro: el mejor encuentra { $wins } de { $all } candidatas en { tries } ({ $chance }).
advice-best-seen = Prueba { $word }. No es exacto: el mejor plan visto encuentra { $wins } de { $all } candidatas en { tries } ({ $chance }).
advice-probe = { $word } no puede ser la contraseña, pero su similitud es la que mejor separa las candidatas.
advice-probe-beats = { $word } no puede ser la contraseña, pero su similitud es la que mejor separa las candidatas: probando una de ellas solo encuentras { $rival }.
outcome = Si da { $likeness }/{ $length }: { $words }
outcome-in = estás dentro
outcome-candidates = Candidatas: { $words }
ranking = Gana { $wins } de { $all }: { $words }
ranking-at-least = Gana al menos { $wins } de { $all }: { $words }
contradiction = Ninguna palabra encaja con todos los indicios.
contradiction-all-tried = Todas las palabras se probaron o se borraron, así que quizá falte una en la lista.
contradiction-without = Sin { $clues }, podría ser { $words }.
contradiction-dud = Si no era un señuelo, podría ser { $words }.
contradiction-tips = La similitud cuenta posiciones con la misma letra, no letras en común. También puede faltar una palabra o estar mal escrita.
doubt-gap = Las direcciones dan un salto tras { $address }, así que pueden faltar filas y sus palabras.
doubt-strays = Se omitió { $text }: las palabras tienen { $length } letras, así que puede ser una errata.

## The Hack solver: doubts. The last four are labels for the player's answers to them.

screen-no-addresses = Parece una pantalla sin sus direcciones. Cópialas también (son como 0xF5C0) o escribe las palabras.
basis-doubtful = si todo se leyó bien
advice-doubtful =
    { $count ->
        [one] Prueba { $word }, la única palabra que encaja con lo leído.
       *[other] Prueba { $word }, la mejor palabra según lo leído.
    } No hay garantías hasta que revises las dudas.
ranking-as-read = Según lo leído, gana { $wins } de { $all }: { $words }
doubt-part-of-dump = Las filas ({ $rows }) no forman dos columnas completas, así que pueden faltar palabras.
doubt-damaged-row = La fila de { $address } no tiene 12 caracteres, así que puede faltar una palabra.
doubt-misread = Se interpretó { $seen } como { $word }.
doubt-repeated = { $word } aparece dos veces, así que una puede estar mal leída.
doubt-misread-guess = En el registro se interpretó { $seen } como { $word }.
doubt-unknown-guess = { $word } está en el registro, pero no entre las palabras.
doubt-no-likeness = No se pudo leer la similitud de { $word }.
doubt-unread-line = No se entendió la línea «{ $line }».
doubt-tries = No está claro cuántos intentos quedan; se cuenta con { $count }.
doubt-remarks = Se omitieron los comentarios «{ $text }».
doubt-word = { $word } podría ser { $other }.
doubt-maybe-no-word = Puede que { $word } no sea una palabra.
doubt-missed-word = Puede faltar una palabra como { $word }.
doubt-word-length = No está clara la longitud de las palabras.
doubt-cut-off = Parte de la pantalla está tapada o cortada, así que pueden faltar palabras.
doubt-clue = El indicio { $clue } podría ser { $other }.
doubt-missing-clues = Se gastaron más intentos de los que muestra el registro, así que pueden faltar indicios.
doubt-it-is = Es { $text }
doubt-no-word = No está
doubt-add = Añadir { $word }
doubt-checked = Revisado

## The Hack solver: tricks, and what a note changed

tricks-not-needed = No toques los trucos de corchetes: no los necesitas, y alguno podría borrar una palabra que usa el plan.
tricks-later = Guarda los trucos de corchetes hasta que quede un intento: alguno puede reponer tus intentos.
tricks-before-last-try = Usa ya los trucos de corchetes, antes del último intento: alguno puede reponer tus intentos.
tricks-now = Usa ya los trucos de corchetes: tus intentos ya se repusieron, así que solo borran palabras.
fix-needs-two-words = Indica la palabra errónea y luego la correcta, como en fix FLARE FLAME.
noted-clue = Anotado: { $word } dio { $likeness }.
noted-correction = Corregido: { $word } dio { $likeness }. No se gastó ningún intento.
noted-dud = Anotado: se borró { $word }.
noted-tries =
    { $count ->
        [one] Anotado: queda 1 intento.
       *[other] Anotado: quedan { $count } intentos.
    }
noted-words =
    { $count ->
        [one] Palabras cambiadas: ahora hay 1.
       *[other] Palabras cambiadas: ahora hay { $count }.
    }
noted-checked = Anotado como revisado.
noted-undo = Se deshizo el último paso.

## The Hack solver: pictures

picture-no-terminal = No se ve ningún terminal en la imagen. Saca la pantalla entera, con sus direcciones, enfocada y de frente.
picture-no-words = Hay un terminal en la imagen, pero no se distingue ninguna de sus palabras.
picture-too-many-pixels = La imagen supera el límite de { $most } megapíxeles.
picture-too-large = El archivo de la imagen supera el límite de { $most } MB.
picture-heic = No se pueden leer imágenes HEIC. Guarda la foto como JPEG; en un iPhone, elige «Más compatible» en Cámara, Formatos.
picture-unknown-format = Eso no es una imagen JPEG, PNG, WebP ni BMP.
picture-damaged = El archivo de la imagen está dañado o incompleto.

## The Hangman solver

pattern-empty = El patrón está vacío; escribe uno como _a__, con _ en cada hueco.
pattern-unreadable = No se pueden leer el patrón o las letras falladas: { $cause }.
pattern-not-a-letter = «{ $text }» está entre las letras falladas, pero no es una letra.
pattern-finished = El patrón no tiene huecos, así que ya tienes la palabra.
pattern-contradiction = «{ $letter }» aparece en el patrón, así que no puede ser también una letra fallada.
pattern-no-lives = No quedan vidas, así que la partida está perdida; si continúa, indica cuántas quedan.
no-letters-left = Ya se probaron todas las letras de la lista.
letter-summary =
    { $lives ->
        [one] 1 vida
       *[other] { $lives } vidas
    }; { $count ->
        [0] no encaja ninguna palabra de la lista: revisa el patrón
        [one] encaja 1 palabra
       *[other] encajan { $count } palabras
    }
letter-advice = Prueba «{ $letter }». Probabilidad de ganar: { $chance } ({ $basis }).
letter-grounds =
    { $lives ->
        [one] Con 1 vida
       *[other] Con { $lives } vidas
    } y esta lista: { $list }. { $count ->
        [0] No encaja ninguna de sus palabras, así que revisa el patrón.
        [one] Encaja 1 palabra.
       *[other] Encajan { $count } palabras.
    }

## How a list was read

reading-format = Formato: { $format }. Codificación: { $encoding }.
reading-format-guessed = Formato: { $format }. Codificación: { $encoding } (supuesta).
    .terminal = Si las palabras se ven mal, indica --encoding.
    .page = Si las palabras se ven mal, elige el idioma o la codificación en las opciones de lectura.
reading-source =
    { $role ->
       *[word] Origen de las palabras: { $columns }.
        [hint] Origen de las pistas: { $columns }.
        [category] Origen de las categorías: { $columns }.
        [reading] Origen del pinyin: { $columns }.
    }
reading-column = columna { $number }
reading-column-named = columna { $number } ({ $name })
reading-listed = { $first }, { $second }
reading-example = Por ejemplo, se juega con «{ $word }».
reading-example-hint = Por ejemplo, «{ $word }» tiene la pista «{ $hint }».
reading-title = Se omitió el título «{ $text }».
reading-header = Se omitió el encabezado «{ $text }».
reading-unsure-header = La primera fila, «{ $text }», también se juega.
    .terminal = Si es un encabezado, indica --header yes.
reading-hints =
    { $count ->
        [one] 1 palabra tiene pista.
       *[other] { $count } palabras tienen pista.
    }
reading-categories =
    { $count ->
        [one] 1 categoría: { $names }.
       *[other] { $count } categorías: { $names }.
    }
reading-category = { $name } ({ $count })
reading-pinyin = En Ahorcado, las palabras chinas se juegan por su pinyin.
reading-dictionary = Es un diccionario, así que no saldrán palabras ofensivas.
reading-skipped =
    { $count ->
        [one] Se omitió 1
       *[other] Se omitieron { $count }
    } ({ $reason }): { $examples }.
reading-place = «{ $text }» en la línea { $line }
reading-reason =
    { $reason ->
        [duplicate] ya en la lista
        [possessive] posesivo en un diccionario
        [no_letters] sin letras
        [control_characters] caracteres de control
        [invalid_bytes] bytes no válidos en esta codificación
        [too_long] demasiado texto para una palabra o frase
        [missing_word] fila sin palabra
        [not_a_word] no es una palabra por sí sola, según el diccionario
        [heading] título o total
       *[prose] texto ajeno a la lista
    }

## Why a list was not read. Each is a clause that follows the list's name.

reading-failed = no se pudo leer ({ $detail })
reading-too-large = supera el límite de { $megabytes } MiB
reading-line-too-long = la línea { $line } supera el límite de { $megabytes } MiB
reading-too-many-cells = supera el límite de { $most } celdas, valores o líneas
reading-binary =
    { $kind ->
        [unknown] es un archivo binario, no una lista de palabras; guárdalas como CSV o texto plano en UTF-8
       *[other] es un archivo binario ({ $kind }), no una lista de palabras; guárdalas como CSV o texto plano o, si está comprimido, descomprímelo antes
    }
reading-other-text = es { $kind }, no una lista de palabras; guárdalas como CSV o texto plano en UTF-8
reading-empty = no contiene palabras
reading-all-skipped = no contiene palabras con las que se pueda jugar ({ $reason }, como { $example })
reading-unknown-encoding = «{ $label }» no es una codificación conocida; usa una como utf-8, utf-16, latin1 o windows-1250
reading-no-such-column = no tiene la columna { $wanted }; tiene { $others }
reading-no-such-number =
    { $count ->
        [one] no tiene la columna { $wanted }; tiene 1 columna, sin encabezado
       *[other] no tiene la columna { $wanted }; tiene { $count } columnas, sin encabezado
    }
reading-no-such-separator = ninguna línea contiene el separador «{ $text }»
reading-ends-early = no se puede leer como { $format }: termina antes de tiempo, en la línea { $line }
reading-too-deep = no se puede leer como { $format }: la línea { $line } supera el límite de { $most } niveles de anidamiento
reading-entities = no se puede leer como { $format }: la línea { $line } tiene una entidad propia, y esas nunca se expanden
reading-bad-syntax = no se puede leer como { $format }: la línea { $line } está dañada ({ $detail })
reading-damaged-workbook = es una hoja de cálculo dañada o con contraseña ({ $detail }); guárdala como CSV
reading-no-workbook-reader = es una hoja de cálculo, y no se pudo cargar su lector; revisa la conexión o guárdala como CSV
reading-not-a-format = «{ $text }» no es un formato; usa uno de estos: { $others }.
reading-not-yes-or-no = «{ $text }» no indica si hay encabezado; usa yes, no o auto.
reading-not-a-column = «{ $text }» no es una columna; indica su nombre, o su número contando desde 1.

## A list that can be read in several ways, and the answers

reading-phrase-or-words = { $example } puede ser una frase o varias palabras
reading-phrase-hint-or-words = { $example } puede ser una frase, una palabra con su pista o varias palabras
reading-row-or-words = { $example } puede ser una fila de una tabla o varias palabras
reading-count-or-phrase = { $example } puede ser una palabra con su frecuencia o una frase
reading-header-or-word = { $example } puede ser un encabezado o la primera palabra
reading-which-column = la palabra de { $example } puede estar en más de una columna
reading-as-lines = Cada línea es una palabra o frase
reading-as-inline = Cada línea tiene varias palabras
reading-as-counts = Los números son frecuencias y no se juegan
reading-as-columns = Cada columna es una lista aparte
reading-as-table = Cada línea tiene una palabra y su pista
reading-as-column = Las palabras están en la columna { $number }
reading-as-header = Es un encabezado
reading-as-entry = Es la primera palabra
line-give-options = { $cause }; indica { $options }
line-either-option = { $first } o { $second }
line-which-reading = ¿Cuál es la correcta (de 1 a { $count })?
line-reading-answer = { $number }. { $label } ({ $flag })

## Backups

backup-not-one = Eso no es una copia de seguridad de lexlock, o está incompleta. No se cambió nada.
backup-newer = Esa copia es de un lexlock más reciente; actualiza para importarla. No se cambió nada.
backup-damaged = Esa copia está dañada. No se cambió nada.
backup-too-large = Una copia ocupa { $megabytes } MB como máximo, y esta es más grande. No se cambió nada.
backup-contents =
    { $finished ->
        [one] 1 partida terminada
       *[other] { $finished } partidas terminadas
    }, { $games } en curso y { $lists ->
        [one] 1 lista
       *[other] { $lists } listas
    }
backup-exported = Se exportaron tus preferencias y tus mejores maratones, con { $contents }.
backup-imported = Se importaron { $contents }.
backup-nothing-new = Ya tienes todas las partidas y listas de esa copia.
backup-preferences = Sus preferencias son ahora las tuyas.
store-list-kept = { $name } se guardó como archivo. Para jugar: lexlock hangman { $options }
store-list-left-out = Aviso: en la copia faltan las palabras de { $name }. { $cause }
store-list-too-large = Es un diccionario, o es demasiado grande para incluirla.
store-not-a-backup = { $path } ya existe y no es una copia de seguridad, así que no se tocó; indica otro nombre.
store-import-failed = La importación se detuvo porque no se puede escribir en { $folder } ({ $cause }). Si importas de nuevo, se añade lo que falta.

## The program's files and input

verbatim = { $text }
named-problem = { $name }: { $cause }
standard-input = entrada estándar
file-is-folder = es una carpeta (un directorio), no un archivo
file-too-large = supera el límite de { $megabytes } MB
io-failed = Error de entrada o salida: { $cause }
input-is-needed = Aquí no se puede usar --dict -, porque hace falta la entrada estándar; indica un archivo.
input-ended = La entrada terminó antes que la partida.
input-endless = La entrada tiene una línea de más de { $megabytes } MB, así que no es texto.
line-not-text = Esa línea no es texto UTF-8.
line-too-long = Esa línea es demasiado larga.
no-secret-typed = No se escribió ningún secreto.
not-a-request = Eso no es una petición: { $cause }
use-file-option = Para leer las palabras de un archivo, usa --file { $path }
to-resume = `lexlock resume` continúa esa partida.
not-saved = No se pudo guardar esa partida.
no-such-ui = La interfaz no está traducida a «{ $tag }». Idiomas disponibles: { $others }.
nothing-to-resume = No hay ninguna partida que continuar.
nothing-finished = Aún no has terminado ninguna partida.
no-puzzle-to-print = En esa partida adivina la máquina, así que no hay reto que mostrar.
store-unwritable = Aviso: no se puede guardar en { $folder } ({ $cause }), así que esto no se conservará.
store-no-folder = Aviso: no hay carpeta de datos, así que esto no se conservará.
store-unreadable = Aviso: no se puede leer { $path } ({ $cause }).
store-newer = Aviso: { $what } es de un lexlock más reciente; se conserva, pero no se usa.
store-damaged = Aviso: { $what } tiene daños; se conserva, pero no se usa.
store-waiting-for-list = Aviso: una partida guardada está a la espera de su lista, { $path }.
store-lines =
    la línea { $first }{ $more ->
        [0] { "" }
       *[other] { " " }(y { $more } más)
    } de { $path }

## The program's reports

dealt-board =
    Palabras:   { $words }
    Contraseña: { $password } ({ tries }, { $fairness }, sin cuidado { $careless }, solapamiento { $overlap })
    Código:     { $code }
dealt-fair = justo
dealt-not-fixed = sin fijar
words-count =
    { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }
words-of-length =
    { words-count } de { $length ->
        [one] 1 letra
       *[other] { $length } letras
    }
words-of-lengths = { words-count } de { $least } a { $most } letras
words-too-few =
    La lista solo tiene { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    } para sortear.
words-withheld = Ofensivas, que el asistente conoce pero nunca salen: { $count }
report-tricks = Trucos de corchetes:
report-likeliest = Más probables: { $words }
column-letter = Letra
column-in-word = Aparece
column-to-win = Gana
column-played = Total
column-won = Ganad.
column-streak = Racha
column-best = Mejor
stats-none = { $game }: aún no hay partidas
stats-all = Todas
reverse-won = ¡Gané! Esa es tu palabra.
reverse-won-characters = ¡Gané! Tu palabra es { $word }.
reverse-lost = ¡Ganaste! No pude adivinarla.
solver-in = Estás dentro.
solver-no-change = Eso no cambia nada.

## Line mode. Scripts rely on the wording of the first six.

line-difficulty = ¿Nivel (1-5)?
line-hack-prompt =
    ¿Palabra ({ $tries ->
        [one] queda 1 intento
       *[other] quedan { $tries } intentos
    })?
line-hangman-prompt = Prueba una letra:
line-position = { $word }   Probadas: { $tried }
line-lives = { $lives }.
line-won = ¡Ganaste!
line-tried = Probaste { $word }: { likeness }
line-hangman-how = Escribe una letra o la palabra entera; ? da la mejor letra y ?? una pista.
line-hangman-how-without-clue = Escribe una letra o la palabra entera; ? da la mejor letra.
line-bank = Elige entre: { $letters }
line-go-on = Presiona Enter para seguir.
line-ask-missed = Escribe m para jugar las falladas, a para repetir la ronda o Enter para salir:
line-ask-round-again = Escribe a para repetir la ronda, o Enter para salir:
line-ask-run-again = Escribe a para otro maratón, o Enter para salir:
line-secret = Palabra secreta (no se verá):
line-share = Para compartir este reto: lexlock play { $code }
line-ask-review = ¿Analizar tus jugadas (y = sí / N = no)?
line-review = Análisis:
line-reverse-how = Responde con las posiciones de la letra, como 2 5, o n si no está. u deshace una respuesta.
line-where-is = ¿Dónde va «{ $letter }»?
line-is-it = ¿Es «{ $word }» (y = sí / n = no)?
line-reverse-won = ¡Gané! Tu palabra es «{ $word }».
line-reverse-confirm = Si no lo es, escribe tu palabra, o u para deshacer; si lo es, presiona Enter:
line-reverse-ask-word = ¿Cuál era tu palabra (o u para deshacer)?
line-ask-words = Escribe las palabras o pega toda la pantalla, y luego una línea vacía. O indica la ruta de una imagen.
line-words-kept = Las demás palabras se conservan: escribe la corrección y luego una línea vacía.
line-words-again = Vuelve a escribir las palabras.
line-solver-how =
    Escribe la similitud que dé la palabra, como 2. O escribe:
      PALABRA 2     probaste otra palabra, o corriges su similitud
      dud PALABRA   un truco la borró         restore   un truco repuso intentos
      add PALABRA   se te pasó una palabra    fix A B   la palabra A debe ser B
      undo          deshacer el último paso   tries N   fijar los intentos
      list          valorar cada jugada       quit      salir
line-undo-or-add = Escribe undo, o add y la palabra que falta.
line-if-refused = Si la rechaza, escribe su similitud; si no, quit:
line-likeness-of = ¿Similitud de { $word } (tienes { tries })?
line-its-likeness = ¿Su similitud?
line-pattern-how =
    Escribe lo que tienes de la palabra, con _ en cada hueco, como _a__. Tras
    cada jugada, escribe el nuevo patrón, o la letra si no estaba. undo deshace
    un paso y quit termina.
line-pattern = ¿Patrón?
line-pattern-or-letters = ¿Patrón o letras falladas?
line-found = Esa es la palabra.

## Playing a whole list with the solver

line-bench-length = Letras
line-bench-games = Partidas
line-bench-solver = Gana el asistente
line-bench-baseline = Gana la referencia
line-bench-all = Total
line-bench-time = El asistente tardó { $solver } s; la referencia, que prueba la letra más frecuente, { $baseline } s.

## The solvers in a terminal

line-new-screen = Ahí empieza otra pantalla. Termínala con una línea vacía.
line-words-read = Palabras: { $words }
line-doubt = Duda: { $doubt }
line-doubts-how = Compara esto con la pantalla. Corrige con fix MAL BIEN, add, dud o PALABRA 2, y luego escribe ok.
line-completions = { $start } puede ser el comienzo de { $words }.
tui-check = revísala
tui-doubts = DUDAS
tui-doubts-how = Corrígelas y escribe ok.
tui-lives-at-start = Vidas iniciales
key-complete = completar
key-other-completion = otra

## The full screen's menu and settings

menu-tagline = lexlock: dos juegos de palabras y deducción
menu-list = Palabras: { $list }
menu-more = Más
menu-play = Jugar
menu-level = Nivel { $level }: { $name }
menu-any-level = Nivel: cualquiera
menu-daily = Reto diario
menu-adversary = Adversario
menu-solver = Asistente
menu-hack-about = Encuentra la contraseña en cuatro intentos, sabiendo solo cuántas letras están en su sitio. Está demostrado que cada tablero se puede ganar.
menu-hack-level-about = Cambia el nivel con Enter o con 1 a 5. Los niveles altos están calibrados para castigar más los descuidos.
menu-hack-daily-about = El tablero de hoy, el mismo para todos, con un resultado para compartir.
menu-hack-adversary-about = El terminal no fija contraseña: sin mentir, te da la respuesta que menos te conviene. Solo gana el juego perfecto.
menu-hack-solver-about = ¿Se te resiste un terminal de verdad? Usa una imagen suya o escribe sus palabras, y tendrás la mejor jugada.
menu-unfair = Tablero injusto
menu-unfair-about = Un tablero que revela lo menos posible. Sabrás qué probabilidad tiene el mejor plan.
menu-hangman-about = Adivina la palabra letra a letra. Puedes pedir la mejor letra o la definición.
menu-hangman-level-about = Cambia el nivel con Enter o con 1 a 5. El nivel 1 tiene palabras que conoce un niño; a partir de ahí llegan otras más raras.
menu-hangman-daily-about = La palabra de hoy, la misma para todos, con un resultado para compartir.
menu-hangman-adversary-about = No hay palabra fija. Las respuestas siempre encajan con una real, y te esquivan mientras pueden.
menu-hangman-solver-about = Escribe un patrón y las letras falladas, y tendrás la mejor letra con su probabilidad.
menu-category = Elegir categoría
menu-chosen-category = En: { $name }
menu-category-about = Animales, comida, países y más, o las de tu propia lista. Ninguna palabra se repite hasta que han salido todas.
menu-run = Empezar un maratón
menu-hack-run-about = Desciende por una estación sellada, terminal a terminal. Al tercer bloqueo se acaba el maratón. ¿Hasta dónde llegarás?
menu-hangman-run-about = Suma puntos con palabras cada vez más difíciles, hasta que falles tres. Las vidas que sobran suman y las ayudas restan.
menu-round = Ronda para una clase
menu-round-about = Cada palabra de una lista o categoría, una vez, con puntuación al final y un solo código para repartir.
menu-language = Idioma de palabras
menu-language-about = Las palabras incluidas que usan las partidas de este menú. Con --dict ARCHIVO juegas con tu propia lista.
menu-two-players = Dos jugadores
menu-two-players-about = Uno escribe una palabra o frase secreta y el otro la adivina.
menu-reverse = La máquina adivina
menu-reverse-about = Tú piensas una palabra y la máquina intenta adivinarla.
menu-resume = Continuar partida
menu-resume-about = Sigue con la partida que dejaste: { $game }.
menu-no-resume = Nada que continuar
menu-no-resume-about = No hay partidas pendientes. Si dejas una, se guarda y la continúas desde aquí.
menu-last = Último resultado
menu-last-about = Mira cómo terminó tu última partida, con su análisis y su código.
menu-code = Jugar un código
menu-code-about = Juega el reto que te envió un amigo.
menu-stats = Estadísticas
menu-stats-about = Tus partidas, victorias y rachas.
menu-settings = Ajustes
menu-settings-about = Idioma de la interfaz, colores, estilo del terminal, animación y dibujo de Ahorcado.
menu-quit = Salir
menu-quit-about = Cierra lexlock.
setting-on = sí
setting-off = no
setting-ui = Interfaz
setting-ui-about = El idioma de los menús y mensajes. El de las palabras que adivinas se elige aparte, en el menú.
setting-ui-automatic = como el sistema
setting-theme = Colores
setting-theme-about = La variable de entorno NO_COLOR quita todo el color.
setting-green = verde
setting-amber = ámbar
setting-high-contrast = alto contraste
setting-style = Terminal de Hackeo
setting-style-about = 17 filas y «2/6 correctas», o 16 filas y «Similitud=2». Se aplica desde el próximo tablero.
setting-fallout3 = Fallout 3, New Vegas
setting-fallout4 = Fallout 4
setting-motion = Animación
setting-motion-about = El texto aparece letra a letra. Cualquier tecla lo muestra de golpe.
setting-notebook = Notas
setting-notebook-about = Hackeo atenúa las palabras que los indicios descartan. En la partida, # activa y desactiva las notas.
setting-drawing = Dibujo
setting-drawing-about = El dibujo que muestra las vidas en Ahorcado.
setting-round-words-about = «Todas» es toda tu lista o toda la categoría. De un idioma entero salen diez.
setting-round-lives-about = Con cuántos fallos se pierde una palabra.
setting-round-drawing-about = Todos los que jueguen la ronda verán este dibujo.
setting-round-clues-about = Si lo desactivas, cada jugador puede pedir la pista, y el resultado la cuenta como ayuda.
setting-round-shuffled-about = Si lo desactivas, tu lista se juega en su orden.
setting-rtl = Derecha a izquierda
setting-rtl-about = Cambia esto si el persa se lee al revés en este terminal. Esta palabra empieza por س: سلام
setting-rtl-logical = lo ordena el terminal
setting-rtl-reversed = lo invierte lexlock

## The full screen's games and solvers

tui-too-small =
    La ventana es muy pequeña: { $has }. Amplíala a { $needs } o más.
    Esc sale; --plain no ocupa espacio.
tui-thinking = Pensando… Esc cancela.
tui-stopped = Cancelado. Nada ha cambiado.
tui-hint = AYUDA
tui-how-to-play = CÓMO JUGAR
tui-review = Análisis
tui-share = Compartir
tui-share-how = Mantén Shift para seleccionar con el ratón. También se imprime al salir.
tui-share-code =
    Para jugar este reto:
    lexlock play { $code }
tui-share-round =
    Para jugar esta ronda:
    lexlock play { $code }
tui-ask-code = Escribe o pega el código o enlace que te enviaron.
tui-header = MEMORIA EXPUESTA. SE REQUIERE CONTRASEÑA.
tui-header-last-try = ¡¡¡ ÚLTIMO INTENTO ANTES DEL BLOQUEO !!!
tui-header-won = ACCESO CONCEDIDO. HOLA DE NUEVO.
tui-header-lost = TERMINAL BLOQUEADO.
tui-tries =
    { $count ->
        [one] QUEDA 1 INTENTO:
       *[other] QUEDAN { $count } INTENTOS:
    }
tui-tries-fallout4 = Intentos restantes:
tui-access-granted = ACCESO CONCEDIDO
tui-locked-out = BLOQUEADO
tui-hack-aim = Una palabra es la contraseña.
tui-hack-aim-adversary = No hay contraseña fija: acorrala al terminal hasta dejar una sola.
tui-hack-rules =
    { $aim } Cada fallo da su similitud: las letras correctas y en su sitio.
     jugada      M E N D
     contraseña  M I N D
                 ✓ · ✓ ✓  similitud 3
    Un par como (..) o <..> en una fila borra un señuelo o repone los intentos.
tui-several-words = Varias palabras empiezan así; escribe más.
tui-only-junk = Eso es solo relleno y no cuenta. Tab va a la siguiente palabra.
tui-found = ACERTADA
tui-hanged = AHORCADO
tui-melted = DERRETIDO
tui-no-petals = SIN PÉTALOS
tui-not-found = FALLADA
tui-hangman-rules = Escribe una letra o haz clic en ella. Si está, aparece en todos sus huecos.
tui-hangman-lives = Si no, pierdes una vida. Adivina la palabra antes de perderlas todas.
tui-hangman-book = Cada letra nueva gasta una jugada, aciertes o no.
tui-hangman-adversary = El adversario cambia de palabra mientras puede.
tui-the-word-is = La palabra es:
tui-reverse = Adivino tu palabra
tui-my-lives =
    Tengo { $count ->
        [one] 1 vida
       *[other] { $count } vidas
    }
tui-does-it-have = ¿Lleva «{ $letter }»? Marca cada hueco donde va.
tui-is-it = ¿Tu palabra es «{ $word }»?
tui-not-in-it = No están: { $letters }
tui-what-was-it = ¿CUÁL ERA TU PALABRA?
tui-type-it = Escríbela y la compararé con tus respuestas.
tui-hack-solver = Asistente: Hackeo
tui-ask-words = Escribe las palabras, pega la pantalla o la ruta de una foto. Doble Enter.
tui-column-word = Palabra *posible
tui-column-wins = gana
tui-dud = señuelo
tui-tried = dio { $likeness }
tui-wins = { $wins } de { $all }
tui-advice = CONSEJO
tui-check-clues = REVISA LOS INDICIOS
tui-tricks = Trucos: { $tricks }
tui-what-likeness = ¿Qué similitud dio { $word }?
tui-commands = O PALABRA 2, add PALABRA, fix A B, tries 3.
tui-hangman-solver = Asistente: Ahorcado
tui-pattern = Patrón, como _a__
tui-wrong-letters = Letras falladas
tui-lives-not-a-number = Las vidas son un número.
tui-pattern-how =
    Escribe lo que tienes, con _ en cada hueco, y presiona Enter.
    Cada letra fallada quita una vida; si no indicas cuántas hay, son 7.

## What the full screen's keys do. Each row of them has to fit 78 columns.

key-back = volver
key-best-letter = mejor letra
key-change = cambiar
key-check = comprobar
key-choose = elegir
key-clear = vaciar
key-clue = pista
key-code = código
key-dud = señuelo
key-go-on = seguir
key-guess = probar
key-guess-word = probar la palabra
key-hint = ayuda
key-level = nivel
key-mark = marcar
key-menu = menú
key-missed = jugar falladas
key-more = más
key-move = mover
key-new-board = reiniciar
key-new-line = nueva línea; otra vez, resolver
key-next-field = siguiente campo
key-next-game = otra partida
key-no = no
key-not-there = no está
key-notebook = notas
key-notebook-on = notas ✓
key-or-click = o clic: marcar
key-other-level = otro nivel
key-other-word = palabra
key-play-again = jugar de nuevo
key-quit = salir
key-restored = reponer intentos
key-result = resultado
key-review = análisis
key-round-again = repetir ronda
key-rules = reglas
key-run-again = otro maratón
key-share = compartir
key-solve = resolver
key-start = empezar
key-that-is-all = eso es todo
key-to-letters = volver a las letras
key-try = probar
key-undo = deshacer
key-whole-word = palabra
key-word = palabra
key-yes = sí

## The web page: its frame and menu

page-title = { $screen } · lexlock
page-home-title = lexlock: Hackeo y Ahorcado, con asistentes
page-tagline = Dos juegos de palabras y los asistentes que los resuelven.
page-menu = Menú
page-loading = Cargando
page-working = Calculando
page-dealing = Preparando
page-not-found = No encontrada
page-no-such-page = Este enlace no lleva a ninguna página de lexlock. Puede que esté incompleto.
page-not-downloaded = No se pudo descargar esta página. Revisa la conexión y recarga.
page-engine-not-loaded = No se pudo cargar el motor del juego; revisa la conexión y vuelve a intentarlo.
page-engine-stopped = El motor del juego se detuvo ({ $cause }); vuelve a intentarlo.
page-unsaved = El almacenamiento de este navegador está bloqueado o lleno. Puedes jugar, pero las partidas y estadísticas se perderán al salir.
page-damaged = Algunos datos guardados están dañados. Se conservan, y todo lo demás se cargó.
page-newer = Algunos datos guardados son de un lexlock más reciente y se dejaron como están.
page-update = Hay una versión nueva.
page-reload = Recargar
page-hack-blurb = Encuentra la contraseña en un volcado de memoria, en cuatro intentos.
page-hangman-blurb = Adivina la palabra, letra a letra.
page-play = Jugar
page-categories = Categorías
page-run = Maratón
page-daily = Diario
page-done = hecho
page-options = Opciones
page-more-games = Asistentes y más juegos
page-hack-solver = Asistente de Hackeo
page-hack-solver-blurb = ¿Se te resiste un terminal? Descubre la mejor jugada.
page-hangman-solver = Asistente de Ahorcado
page-hangman-solver-blurb = La mejor letra en cualquier situación.
page-friend = Dos jugadores
page-friend-blurb = Pon una palabra y pasa el teléfono o envía un enlace.
page-reverse = La máquina adivina
page-reverse-blurb = Piensa una palabra, a ver si la encuentra.
page-round = Ronda para una clase
page-round-blurb = Cada palabra una vez, con un enlace o un QR.
page-your-words-blurb = Juega con tu lista: abre un archivo o pégala.
page-your-data = Tus datos
page-stats = Estadísticas
page-your-words = Tus palabras
page-settings = Ajustes
page-privacy = Nada de lo que escribes sale de este dispositivo.
page-unfinished = Partidas en curso
page-continue = Continuar { $game }
page-discard = Descartar { $game }, { $labels }
page-discarded = Se descartó { $game }
page-undo = Deshacer
page-finished = Partidas terminadas
page-reopen = Ver la última de { $game }
page-word-count =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }

## The web page: starting and ending a game

page-puzzle-link = Enlace del reto
page-not-dealt = No se pudo preparar la partida. { $cause }
page-bad-link = No se puede jugar con este enlace. { $cause }
page-bad-link-help = Los enlaces son largos y algunas aplicaciones los cortan. Pídelo de nuevo y cópialo entero.
page-change-options = Cambiar opciones
page-go-to-menu = Ir al menú
page-try-again = Reintentar
page-other-tab = La partida continuó en otra pestaña.
page-your-guess = Tu jugada
page-share = Compartir
page-copied = Copiado
page-copy-this = Copia esto
page-result = Resultado
page-spoken-won = Ganaste.
page-spoken-lost = Perdiste.
page-next-game = Otra partida
page-share-result = Enviar resultado
page-share-puzzle = Enviar reto
page-review = Análisis
page-review-guesses = Analizar tus jugadas
page-stop = { $text }.

## The web page: Hack

page-hack-opening = { $count } palabras. Una es la contraseña.
page-hack-opening-adversary = { $count } palabras. No hay contraseña fija: déjale solo una al adversario.
page-hack-spoken-opening = Encuentra la contraseña entre { $count } palabras: { $words }.
page-hack-spoken-opening-adversary = Acorrala al adversario entre { $count } palabras: { $words }.
page-hack-adversary = No hay contraseña fija. Cada respuesta es cierta, y la peor para ti.
page-choose-word = Elige una palabra.
page-tap-twice = Toca dos veces una palabra para probarla.
page-tap-again = toca otra vez
page-spoken-tap-again = Seleccionada. Toca otra vez para probarla.
page-prompt = elige o escribe una
page-prompt-touch = toca una dos veces
page-enter = Probar
page-last-try = ¡Último intento!
page-show-dump = Ver volcado
page-show-list = Ver lista
page-dump = Volcado de memoria
page-words = Palabras
page-trick = Truco de corchetes
page-trick-at = Truco de corchetes en { $address }
page-tricks = Trucos de corchetes
page-word-removed = , borrada
page-word-tried = , probada, similitud { $likeness }
page-word-ruled-out = , descartada
page-word-wins = , gana el { $chance }
page-dud = señuelo
page-log = Registro
page-log-empty = Aquí verás tus jugadas y su similitud.
page-log-entry = { $entry }: { $answer }
page-hint = Ayuda
page-notebook = Notas
page-rules = Reglas
page-hack-won = Desbloqueado. ¡Ganaste!
page-hack-lost = Bloqueado. Perdiste.
page-password-is = La contraseña es { $word }
page-adversary-cornered = Al adversario solo le dejaste { $word }
page-adversary-escaped = No había contraseña fija. Una palabra que encaja con todos los indicios es { $word }
page-primer = Cómo jugar
page-primer-goal = Una de las palabras es la contraseña.
page-primer-goal-adversary = No hay contraseña fija, así que descarta todas las palabras menos una.
page-primer-likeness = Cada fallo te dice su { $likeness }: cuántas letras son correctas { $and } están en su sitio.
page-primer-term = similitud
page-primer-and = y además
page-primer-example = Si la contraseña es MINE, la jugada MEND tiene similitud 2, por la M y la N. Su E está fuera de sitio.
page-primer-password = Contraseña
page-primer-result = Similitud 2.
page-primer-reason = La E está fuera de sitio.
page-primer-tricks = Los pares de corchetes como { $example } son trucos gratis: borran un señuelo o reponen tus intentos.
page-got-it = Entendido

## The web page: Hangman

page-hangman-opening = Adivina la palabra letra a letra. Cada fallo cuesta una vida.
page-hangman-opening-book = Reglas del libro: cada letra gasta una jugada, aciertes o no.
page-hangman-opening-adversary = No hay palabra fija: esquiva tus letras mientras puede.
page-hangman-opening-bank = Las letras de la palabra están entre estas. Cada fallo cuesta una vida.
page-hangman-opening-pinyin = Adivina el pinyin. Cada carácter aparece al completar su sílaba.
page-choose-letter = Elige una letra.
page-letters = Letras
page-key-hit = , está en la palabra
page-key-miss = , no está en la palabra
page-blank = hueco
page-space = espacio
page-slots = La palabra: { $slots }
page-slots-characters = La palabra: { $slots }. Caracteres: { $characters }
page-best-letter = Mejor letra
page-clue = Pista
page-clue-lead = Pista:
page-guess = Probar
page-type-letter = escribe una letra
page-type-word = o toda la palabra
page-wrong-words = No es: { $words }
page-hangman-won = ¡Ganaste!
page-hangman-lost = Perdiste.
page-word-is = La palabra es { $word }
page-adversary-dodged = No había palabra fija. Una que encaja con todas las respuestas es { $word }

## The web page: two players, and the computer guessing

page-game = Juego
page-secret-password = Contraseña secreta
page-secret-password-help = De 4 a 15 letras. Con ella se crea un tablero justo.
page-secret-word = Palabra o frase secreta
page-secret-word-help = Los espacios, números y signos se ven desde el principio.
page-secret-clue = Pista (opcional)
page-secret-clue-help = Solo se muestra si quien adivina la pide.
page-secret-terms = Acordar otras condiciones
page-play-here = Jugar aquí
page-make-link = Crear enlace
page-your-link = Tu enlace
page-link = Enlace
page-link-help = El enlace contiene el reto y no deja ver la palabra.
page-share-link = Enviar el enlace
page-reverse-intro =
    Piensa una palabra y no la digas. La máquina tiene { $lives ->
        [0] siete vidas
        [one] una vida
       *[other] { $lives } vidas
    } para adivinarla.
page-reverse-shape = ¿Cuántas letras?
page-reverse-shape-help = Si es una frase, indica las letras de cada palabra, como 3 5. En chino, cuenta el pinyin de cada sílaba.
page-reverse-start = Ya la tengo
page-reading-dictionary = Leyendo el diccionario
page-ask-word = ¿Tu palabra es «{ $word }»?
page-ask-letter = ¿Lleva la letra «{ $letter }»?
page-mark-blanks = Si la lleva, marca cada hueco donde va.
page-position = Posición { $number }
page-yes = Sí
page-no = No
page-misses = Fallos: { $letters }
page-new-word = Otra palabra
page-computer-won = ¡La tengo! Gana la máquina.
page-computer-won-characters = La tengo: { $word }. Gana la máquina.
page-computer-lost = ¡Ganaste! La máquina se rinde.
page-reveal = ¿Cuál era tu palabra?
page-check = Revisar

## The web page: rounds and runs

page-round-intro = Ahorcado con toda una lista o categoría, cada palabra una vez, y una puntuación para entregar.
page-round-own-list = Usar tu propia lista
page-round-length = Cuántas palabras
page-round-usual-length = Todas, o 10
page-round-clues-help = Si no, cada jugador puede pedir la pista, y el resultado la cuenta como ayuda.
page-round-shuffled-help = Si no, tu lista se juega en su orden.
page-make-link-qr = Crear enlace y código QR
page-qr = El enlace como código QR
page-round-link-help =
    { $count ->
        [one] El enlace contiene la única palabra de la ronda, y quien lo abra no necesita la lista.
       *[other] El enlace contiene las { $count } palabras de la ronda, y quien lo abra no necesita la lista.
    }
page-round-see-words = Ver las palabras
page-go-on = Seguir
page-play-missed = Jugar las falladas
page-copy-result = Copiar resultado
page-round-again = Repetir la ronda
page-run-again = Otro maratón
page-challenge = Retar a un amigo

## The web page: the player's data

page-offline-ready = Ya puedes jugar sin conexión con las palabras que elegiste. Los demás idiomas necesitan conexión la primera vez.
page-offline-downloading = Aún no puedes jugar sin conexión: se está descargando.
page-offline-failed = No puedes jugar sin conexión: falló una descarga. Se reintentará mientras esta página siga abierta.
page-offline-impossible = Este navegador no deja que la página funcione sin conexión.
page-persistent = Hay permiso de almacenamiento persistente: este navegador conserva tus datos hasta que los borres.
page-not-persistent = No hay permiso de almacenamiento persistente, así que este navegador puede borrar tus datos. Safari lo hace tras siete días sin visitas.
page-persistence-refused = No hay permiso de almacenamiento persistente: el navegador lo negó. Añade la página a tu pantalla de inicio y pídelo otra vez, o guarda una copia de seguridad.
page-ask-persistence = Pedir que se conserven
page-backup-help = Una copia de seguridad es un archivo con tus estadísticas, partidas en curso, preferencias y listas. Al importarla, se suma a lo que ya tienes.
page-export = Exportar copia
page-import = Importar copia
page-import-no-room = El almacenamiento de este navegador está bloqueado o demasiado lleno para esa copia. No se cambió nada.

## The web page: options, settings and stats

page-options-title = Opciones de { $game }
page-level = Nivel
page-level-help =
    { $level ->
        [0] Cualquier palabra.
        [1] Muy fácil.
        [2] Fácil.
       *[3] Normal.
        [4] Difícil.
        [5] Muy difícil.
    }
page-any = Libre
page-by-level = Según nivel
page-usual = Normal ({ $count })
page-mode = Modo
page-classic = Clásico
page-adversary = Adversario
page-unfair = Injusto
page-hack-classic-help = Si eliges bien, ganas seguro en cualquier tablero.
page-hack-adversary-help = No hay contraseña fija. Solo gana el juego perfecto.
page-hack-unfair-help = El tablero revela lo menos posible, así que la suerte cuenta.
page-hangman-classic-help = La palabra se elige antes de empezar.
page-hangman-adversary-help = La palabra va cambiando, pero siempre encaja con las respuestas dadas.
page-tries = Intentos
page-lives = Vidas
page-style = Estilo del terminal
page-style-fallout3 = 2/6 correctas
page-style-fallout4 = Similitud=2
page-style-fallout3-help = Como en Fallout 3 y New Vegas.
page-style-fallout4-help = Como en Fallout 4.
page-notebook-help = Tacha las palabras que tus indicios descartan.
page-book-rules = Reglas del libro
page-book-rules-help = Cada letra nueva cuesta una vida, aciertes o no.
page-category = Categoría
page-drawing = Dibujo
page-no-drawing = ninguno
page-language = Idioma
page-usual-rules = Reglas normales
page-ui = Idioma de la interfaz
page-ui-automatic = Como el navegador
page-ui-help = Esta traducción la escribió un modelo de IA y no la ha revisado ningún hablante nativo.
page-theme = Tema
page-green = Verde
page-amber = Ámbar
page-light = Claro
page-contrast = Alto contraste
page-animation = Animación
page-animation-help = Siempre está desactivada si tu dispositivo pide reducir el movimiento.
page-sound = Sonido
page-sound-help = Las teclas suenan, y el terminal zumba o tintinea con cada jugada.
page-code = Jugar un código de reto
page-about = Acerca de
page-about-text = lexlock es software libre con licencia MIT OR Apache-2.0. Funciona por completo en este dispositivo. No tiene relación con los creadores de Fallout.
page-about-lists = Un modelo de IA escribió las pistas en inglés sencillo y filtró las listas. Ningún hablante nativo ha revisado los demás idiomas.
page-licences = Licencias de las palabras y la fuente
page-played = Partidas
page-won = Ganadas
page-streak = Racha
page-best = Mejor
page-first-game = Juega tu primera partida

## The web page: the solvers

page-solver-intro = ¿Se te resiste un terminal? Muestra una imagen de la pantalla y tendrás la jugada con más probabilidad de ganar.
page-solver-words = Palabras de la pantalla
page-solver-words-help = O escríbelas, en mayúsculas o minúsculas; Tab completa la palabra. También puedes pegar la pantalla entera.
page-solve = Resolver
page-example = Ver un ejemplo
page-not-english = ¿No está en inglés?
page-likeness-of = Similitud de { $word }
page-ask-likeness = ¿Qué similitud dio { $word }?
page-it-worked = Funcionó
page-its-a-dud = Es señuelo
page-edit-words = Editar lista
page-new-terminal = Otro terminal
page-advice = Consejo
page-unlocked = Desbloqueado
page-your-pick = Tu elección
page-the-password = La contraseña
page-best-guess = Mejor jugada
page-pick-odds = Si empiezas por ella, ganas el { $chance } de las veces.
page-candidates =
    { $count ->
        [one] 1 candidata
       *[other] { $count } candidatas
    }
page-pick-help = ¿Probaste otra palabra, se borró alguna o hay una mal leída? Elígela.
page-tricks-on-screen =
    { $count ->
        [one] 1 truco de corchetes
       *[other] { $count } trucos de corchetes
    } en la pantalla
page-trick-place = { $text } en { $address }
page-tries-restored = Un truco repuso mis intentos
page-add-or-set = Añadir palabra o fijar intentos
page-missed-word = Palabra que falta
page-add = Añadir
page-tries-left = Intentos restantes
page-pattern = Lo que tienes de la palabra
page-pattern-help = Escribe . o _ en cada hueco, y un espacio entre palabras.
page-wrong-letters = Letras falladas
page-lives-and-list = Vidas y lista de palabras
page-unlisted = Quizá no esté en la lista
page-unlisted-help = Tiene en cuenta también la ortografía, para nombres propios y jerga.
page-advice-empty = Aquí verás la mejor letra y su probabilidad mientras escribes.
page-letter = Letra
page-in-word = Aparece
page-wins = Gana
page-likeliest = Palabras más probables
page-take-photo = Tomar foto
page-choose-picture = Elegir imagen
page-picture-help = También puedes arrastrarla o pegarla. Se lee en este dispositivo y no sale de él.
page-reading-picture = Leyendo la imagen
page-sight-not-loaded = No se pudo cargar el lector de imágenes. Revisa la conexión y vuelve a intentarlo.
page-picture-marked = Tu imagen, con { $word } marcada
page-picture-plain = Tu imagen
page-picture-key = La palabra que debes probar lleva un marco brillante; los trucos de corchetes, uno punteado.
page-completions = Completar la palabra
page-last-terminal = Volver al último terminal
page-doubts =
    { $count ->
        [one] Revisa 1 cosa en la pantalla
       *[other] Revisa { $count } cosas en la pantalla
    }
page-word-doubted = Puede estar mal leída
page-something-else = Otra cosa
page-pick-chances = Junto a cada una, la probabilidad de ganar si empiezas por ella.
page-tried-word = Ya probada
page-correct-help = Dio { $likeness }. Corregirlo no gasta intentos.
page-misread = ¿Mal leída o mal escrita?
page-right-word = La palabra correcta es
page-fix = Corregir
page-edit-help = Cada palabra conserva su indicio.
page-save-words = Guardar palabras
page-cancel-edit = Cancelar
page-lives-at-start = Vidas iniciales
page-lives-count-down = Cada letra fallada quita una.

## The web page: the player's lists

page-lists-intro = Usa tu propia lista en los dos juegos, en cualquier idioma. No sale de este dispositivo.
page-lists-choose = Elegir archivo
page-lists-kinds = Una hoja de cálculo, texto plano, CSV, Anki, Markdown, JSON, KVTML o un .dic de Hunspell con su .aff.
page-lists-paste = O pega las palabras
page-lists-read = Leer la lista
page-lists-reading = Leyendo
page-lists-one-file = Elige una sola lista, o un archivo .dic junto con su .aff.
page-lists-not-read = No se leyó la lista: { $cause }.
page-lists-reader-missing = no se pudo cargar el lector; revisa la conexión
page-lists-no-memory = este dispositivo se quedó sin memoria
page-lists-file-changed = el archivo cambió o ya no está; elígelo de nuevo
page-lists-check = Aún no hay palabras
page-lists-question = Esta lista se puede leer de varias formas: { $cause }. ¿Cuál es la correcta?
page-lists-what-was-read = Qué se leyó
page-lists-count =
    { $count ->
        [one] 1 palabra leída
       *[other] { $count } palabras leídas
    }
page-lists-first-rows = Las primeras filas. Elige para qué sirve cada columna.
page-lists-role-of = Función de la columna { $number }
page-lists-role =
    { $role ->
        [word] Palabra
        [hint] Pista
        [category] Categoría
        [reading] Pinyin
       *[ignored] Ignorar
    }
page-lists-no-word-column = Elige «Palabra» sobre la columna con la que quieres jugar.
page-lists-has-header = La primera fila da nombre a las columnas
page-lists-options = Opciones de lectura
page-lists-work-it-out = Detectar
page-lists-language-help = Decide si letras como ä y ñ cuentan como letras aparte.
page-lists-accents = Distinguir los acentos
page-lists-accents-help = Así, la e no descubre la é.
page-lists-layout = Estructura
page-lists-separator = Separador
page-lists-encoding = Codificación
page-lists-name = Nombre
page-lists-unnamed = Mi lista { $number }
page-lists-save = Guardar lista
page-lists-replace-named = Sustituir { $name }
page-lists-name-taken = Ya tienes una lista con este nombre. Pon otro para conservar las dos.
page-lists-name-in-use = Otra lista tiene este nombre.
page-lists-cancel = Cancelar
page-lists-kept = En este dispositivo
page-lists-saved = Se guardó { $name }.
page-lists-not-saved = No se guardó: el almacenamiento de este navegador está bloqueado o lleno. Puedes jugar con esta lista hasta que salgas o recargues la página.
page-lists-words-gone = Las palabras de esta lista ya no están en el almacenamiento de este navegador. Sustitúyela o elimínala.
page-lists-in-use = { $count }, en uso
page-lists-play-hangman = Jugar Ahorcado
page-lists-play-hack = Jugar Hackeo
page-lists-no-hack = Esta lista no sirve para Hackeo. { $cause }
page-lists-view = Ver o cambiar
page-lists-shown = Las primeras { $shown } de { $count } palabras
page-lists-rename = Renombrar
page-lists-edit = Editar palabras
page-lists-replace = Sustituir
page-lists-remove = Eliminar
page-lists-remove-question = ¿Eliminar { $name } de este dispositivo?
page-lists-changing = Cambiar una lista
page-lists-edit-label = Las palabras
page-lists-edit-help = Una por línea, con | entre las columnas.

:- module(semsim_record_shares,
          [ share_proof/3               % +Sentences, +Claim, -Proof
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../core/values/arithmetic', [worked/4]).
:- use_module(literals, [is_share/1, literal//1, meets//4, plain_number/2]).
:- use_module(reading, [any//1, optional//1, said//1, spanned//2, word//1]).
:- use_module(sentences, [has_operator/1, is_content/1, is_verb/1]).
:- use_module(words, [singular/2, word_base/2]).

/** <module> A part of a whole, in prose

"The ward had 80 patients. Twenty of them had a fever" proves that a quarter of the patients had a
fever, and that 60 did not. The claim must be about the same things, and say the same of them.
*/

%!  share_proof(+Sentences:list, +Claim:list, -Proof) is semidet.
%
%   Proof is as for prose_proof/4.

share_proof(Sentences, Claim, proof(Truth, [operand(PartSpan), operand(WholeSpan)|Steps])) :-
    findall(Portion, portion(Sentences, Portion), Portions),
    Portions \== [],
    findall(Truth0-Steps0-PartSpan0-WholeSpan0,
            ( member(portion(lit(Part, PartSpan0, _), lit(Whole, WholeSpan0, _), Nouns, Around,
                             Said),
                     Portions),
              phrase(claimed(Nouns, Around, Whole, Literal), Claim, Predicate),
              same_predicate(Said, Predicate, Side),
              phrase(settled(Part, Whole, Side, Literal, Truth0), Steps0),
              memberchk(worked(_, _, _), Steps0)
            ),
            [Truth-Steps-PartSpan-WholeSpan|Others]),
    memberchk(Truth, [true, false]),
    forall(member(Other-_-_-_, Others), Other == Truth).

% portion(Part, Whole, Nouns, Around, Predicate), where Around is the sentence that has the whole.
portion(Sentences, portion(Part, Whole, Nouns, Around, Predicate)) :-
    append(Before, [Sentence|_], Sentences),
    (   phrase(own_whole(Part, Whole, Nouns), Sentence, Rest),
        once(append(Around, Rest, Sentence))
    ;   (   last(Before, Around),
            Clause = Sentence
        ;   append(Around, Later, Sentence),
            said(and, Later, Clause)
        ),
        only_count(Around, Whole, Nouns),
        phrase(part_of(Nouns, Part), Clause, Rest)
    ),
    predicates(Part, Nouns, Rest, Predicate).

% "Twenty had a fever and 10 had a cough" is read as far as its first predicate goes.
predicates(_, _, Words, Predicate) :-
    (   append(First, Later, Words),
        phrase(( said(and), part(_) ), Later, _)
    ->  Predicate = First
    ;   Predicate = Words
    ),
    Predicate = [_|_].

own_whole(Part, Whole, Nouns) -->
    (   part(Part), optional(word(out)), word(of), optional(any([the, its, their])), count(Whole),
        nouns(Nouns), participle
    ;   literal(lit(quantity(Bound, out_of(Size)), Span, Step)),
        { Part = lit(quantity(Bound, unit(number, 1)), Span, Step),
          plain_number(Size, Total), Whole = lit(Total, Span, 1), Size > 10
        },
        nouns(Nouns), participle
    ;   optional(word(out)), word(of), optional(word(the)), count(Whole), nouns(Nouns), setting,
        word(','), part(Part)
    ).

participle --> [].
participle --> any([surveyed, polled, tested, enrolled, asked, interviewed]).

setting --> participle.
setting --> any([in, on, at]), optional(word(the)), nouns(_).

part(Literal) -->
    optional(said(exactly)),
    literal(Literal),
    { Literal = lit(quantity(exactly(_), unit(number, _)), _, _) }.

count(Literal) -->
    literal(Literal),
    { Literal = lit(Value, _, _), plain_number(Number, Value), integer(Number) }.

% They end with a plural.
nouns([Base|Bases]) -->
    [Word],
    { is_content(Word), Word = w(Form, _, _, _), singular(Form, Base) },
    (   { Bases = [], ( Base \== Form ; memberchk(Form, [staff, ward, class, team]) ) }
    ;   nouns(Bases)
    ).

only_count(Words, Whole, Nouns) :-
    \+ has_operator(Words),
    findall(Count-Said,
            ( append(_, From, Words), once(phrase(( count(Count), nouns(Said) ), From, _)) ),
            [Whole-Nouns]).

part_of(Nouns, Part) -->
    (   part(Part), word(of), any([them, these, those, whom, which])
    ;   word(of), any([them, these, those, whom, which]), optional(word(',')), part(Part)
    ;   part(Part), word(of), any([the, these, those]), same_nouns(Nouns)
    ;   part(Part), optional(same_nouns(Nouns)), is_predicate_next
    ).

is_predicate_next, [Word] -->
    [Word],
    { is_verb(Word) ; phrase(( said(be) ; said(perfect) ; said(do) ), [Word]) },
    !.

same_nouns(Nouns) -->
    { append(_, Last, Nouns), Last \== [] },
    nouns(Last).

claimed(Nouns, Around, Whole, Literal) -->
    (   optional(said(exactly)), literal(Literal), { Literal = lit(quantity(_, _), _, _) }
    ;   spanned(said(quantifier(most)), Span),
        { Literal = lit(quantity(more_than(1r2), unit(number, 1)), Span, 0) }
    ),
    optional(word(of)),
    optional(any([the, all])),
    optional(( words_of(Around), word('\'s') )),
    optional(count(lit(Whole, _, _))),
    same_nouns(Nouns),
    optional(( optional(( any([in, on, at, of]), optional(word(the)) )), words_of(Around) )).

words_of(Around) -->
    [Word],
    { is_content(Word), Word = w(Form, _, _, _), memberchk(w(Form, _, _, _), Around) },
    optional(words_of(Around)).

% Side is `rest` if the claim denies what the source says of the part.
same_predicate(Said, Claimed, Side) :-
    maplist(convlist(meaning), [Said, Claimed], [Own, Other]),
    (   Own == Other
    ->  Side = part
    ;   \+ has_operator(Said),
        \+ memberchk(and, Own),
        ( append([not], Own, Other) ; Own = [be|Rest], Other = [be, not|Rest] )
    ->  Side = rest
    ).

meaning(Word, Meaning) :-
    Word = w(Form, _, _, _),
    \+ memberchk(Form, [a, an, do, does, did]),
    (   memberchk(Form, [is, are, was, were])
    ->  Meaning = be
    ;   memberchk(Form, [has, had])
    ->  Meaning = have
    ;   findall(Base, word_base(Word, Base), Bases),
        last(Bases, Meaning)
    ).

settled(Part, Whole, Side, Literal, Truth) -->
    (   { is_share(Part) }
    ->  { Part = quantity(exactly(Written), unit(number, Size)), plain_number(All, Whole),
          Exact is Written * Size * All,
          integer(Exact),
          plain_number(Exact, Count)
        },
        [worked(times, [Part, Whole], Count)]
    ;   { plain_number(Some, Part), plain_number(All, Whole), Some =< All, Count = Part }
    ),
    (   { Side == rest }
    ->  { worked(minus, [Whole, Count], Amount, Steps) },
        Steps
    ;   { Amount = Count }
    ),
    (   { Literal = lit(Claimed, _, _), is_share(Claimed) }
    ->  { worked(share, [Amount, Whole], Share, Division) },
        Division,
        meets(Share, worked, Literal, Truth)
    ;   meets(Amount, worked, Literal, Truth)
    ).

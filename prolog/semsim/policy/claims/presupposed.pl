:- module(semsim_claim_presupposed,
          [ presupposed/3               % +Words, +Stance, -Part
          ]).
:- use_module(library(lists), [append/3, last/2, member/2, subtract/3]).
:- use_module(talk, [talk_clause/4]).
:- use_module(words).

/** <module> What talk takes for granted

"I can't say why Acme failed" has it that Acme failed, and "Ask about our free shuttle" that
there is one.
*/

%!  presupposed(+Words:list, +Stance, -Part:pair) is nondet.
%
%   Part is Kind-Words, as in sentence_parts/3. Stance is that of talk_clause/4, or `titles`.

presupposed(Words, Stance, Part) :-
    (   granted_clause(Words, Stance, Before, Clause)
    ->  (   Clause = _-Said,
            (   talk_clause(Said, stop, 'a refusal', Inner)     % "I am afraid I can't say"
            ->  presupposed(Said, Inner, Part)
            ;   Part = Clause
            )
        ;   presupposed(Before, Stance, Part)
        )
    ;   member(Noun, Words),
        thing(Words, Noun, Phrase),
        is_granted(Stance, Phrase),
        Part = thing-Phrase
    ).

% "A visit, which costs $90".
granted_clause(Words, _, Before, claim-Clause) :-
    append(Before, [Comma, Pronoun|Said], Words),
    form(Comma, ','),
    has([Pronoun], [lemma(which), lemma(who)]),
    has(Said, [matter]),
    last(Before, Last),
    (   head(Words, Pronoun, Verb),
        head(Before, Verb, Noun),
        relation(Verb, relcl)
    ->  true
    ;   Noun = Last
    ),
    under(Before, Noun, Name),
    ( append(Stated, [Mark], Said), form(Mark, ?) -> true ; Stated = Said ),
    append(Name, Stated, Clause).
granted_clause(Words, Stance, Before, Kind-Clause) :-
    append(Before, [Link|Clause], Words),
    has(Clause, [matter]),
    once(( member(Subject, Clause), is_subject(Subject) )),
    \+ form(Subject, you),
    once(( member(Verb, Clause), is_finite(Verb) )),
    position(Subject, First),
    position(Verb, Second),
    First < Second,
    (   form(Link, why)
    ;   Stance == affirms,
        is_a(Link, lemma(reason)),
        relation(Verb, relcl),
        \+ ( Clause = [Next|_], has([Next], [lemma(why), lemma(that), lemma(for)]) )
    ;   Stance == affirms,
        (   form(Link, how),
            tag(Verb, 'VBD'),
            Clause = [Next|_],
            \+ ( tag(Next, Degree), memberchk(Degree, ['JJ', 'RB']) )
        ;   form(Link, that),
            relation(Link, mark),
            \+ has(Before, [lemma(hope)])
        )
    ),
    ( Stance == affirms -> Kind = claim ; Kind = fact ).

granted_clause(Words, _, Before, claim-Clause) :-
    append(Before, [Fact, That|Clause], Words),
    form(Fact, fact),
    form(That, that),
    has(Clause, [matter]).

% "I am afraid the shop is shut".
granted_clause(Words, affirms, Before, claim-Clause) :-
    member(Verb, Words),
    relation(Verb, ccomp),
    under(Words, Verb, Clause),
    Clause = [First|_],
    once(append(Before, [First|_], Words)),
    \+ has(Before, [lemma(hope), lemma(if), helping]),
    \+ ( form(First, you), form(Verb, having) ),         % "sorry you are having trouble"
    \+ ( tag(First, Tag), ( Tag == 'IN' ; sub_atom(Tag, 0, 1, _, 'W') ) ),
    has(Clause, [matter]),
    once(( member(Finite, Clause), is_finite(Finite) )).

% A noun phrase with matter, which is within no other such phrase.
thing(Words, Noun, Phrase) :-
    is_thing(Noun),
    \+ is_within_a_thing(Words, Noun),
    under(Words, Noun, Whole),
    (   member(Clause, Whole),
        relation(Clause, relcl),
        under(Words, Clause, Relative),
        has(Relative, [lemma(you), lemma(i)])
    ->  subtract(Whole, Relative, Kept)
    ;   Kept = Whole
    ),
    \+ has(Kept, [pointing]),
    trimmed(Kept, Phrase).

is_within_a_thing(Words, Word) :-
    head(Words, Word, Head),
    ( is_thing(Head) -> true ; is_within_a_thing(Words, Head) ).

is_thing(Word) :-
    is_a(Word, matter),
    tag(Word, Tag),
    ( sub_atom(Tag, 0, 2, _, 'NN') ; memberchk(Tag, ['$', 'ADD']) ; is_address(Word) ),
    !.

% A question or a refusal may well speak of what there is not, unless it is "ours".
is_granted(Stance, Phrase) :-
    (   member(Word, Phrase),
        ( is_address(Word) ; form(Word, our) ; tag(Word, '$') )
    ;   Stance == affirms,
        ( is_definite(Phrase) ; has_tag(Phrase, ['CD', 'NNP', 'NNPS']) )
    ;   ( Stance == titles -> true ; is_definite(Phrase) ),
        member(Word, Phrase),
        form(Word, Form),                                                   % it offers that
        memberchk(Form, [free, guaranteed, unlimited, lifetime, instant, half, 'half-price'])
    ;   is_definite(Phrase),                    % "the files that the restart deletes"
        member(Verb, Phrase),
        relation(Verb, relcl),
        is_finite(Verb)
    ;   is_owned(Phrase),
        ( Stance == titles ; has_tag(Phrase, ['CD']) )
    ),
    !.

is_definite(Phrase) :-
    ( Phrase = [First|_], form(First, Form), memberchk(Form, [the, this, these]) ; is_owned(Phrase) ).

is_owned(Phrase) :-
    has_tag(Phrase, ['POS', 'PRP$']),
    \+ ( member(Word, Phrase), form(Word, Form), memberchk(Form, [your, my]) ).

has_tag(Words, Tags) :-
    member(Word, Words),
    tag(Word, Tag),
    memberchk(Tag, Tags),
    !.

is_address(Word) :-
    form(Word, Form),
    member(Sign, ['://', @, 'www.', '.com', '.org']),
    sub_atom(Form, _, _, _, Sign),
    !.

:- module(semsim_gloss_guards,
          [ is_about_them/6,            % +Dictionary, +Claim, +Target, +Edit, +Amounts, +Operands
            is_numbering/2,             % +Words, +Literal
            is_stated/2,                % +Amounts, +Literal
            end_of_sentences/2          % +Amounts, -Offset
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../axioms/senses', [is_kind_of/3]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../lexicon/reckoning', [dealing/2, prose_word/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module('../records/literals', [literal//1]).
:- use_module('../records/sentences', [is_of_their_time/3, is_verb/1]).
:- use_module('../records/words', [word_base/2]).
:- use_module(cues, [literals/2]).
:- use_module(stated, [bases/2, counted_nouns/2]).

/** <module> Holding a claim about prose to the operands of its sum

The model readily takes one noun, verb or year for another, so logic has to notice.
*/

%!  is_about_them(+Dictionary, +Claim:dict, +Target, +Edit, +Amounts:list, +Operands:list)
%!      is semidet.
%
%   The arguments are those of working//6.

is_about_them(Dictionary, Claim, Target, Edit, Amounts, Operands) :-
    maplist(is_as_real(Claim), Operands),
    findall(Span, ( member(Each, Operands), Each.literal = lit(_, Span, _) ), Spans),
    is_of_their_time(Claim.words, Claim.premise, Spans),
    counts_the_same(Dictionary, Claim, Target, Operands),
    has_no_other_figure(Claim, Target, Operands),
    names_no_other(Claim, Amounts, Operands),
    has_their_parties(Claim, Operands, Edit),
    \+ is_on_another_side(Claim, Operands),
    ( Edit = added(What) -> suits(What, Claim, Operands) ; true ).

suits(total(_), Claim, Operands) :-
    !,
    has_their_kind_of_verb(Claim, Operands),
    has_no_verb_of_one(Claim, Operands),
    forall(( member(Literal, Claim.literals), is_numbering(Claim.words, Literal) ),
           ( Literal = lit(quantity(exactly(Count), _), _, _), length(Operands, Count) )).
suits(compared(_, _, _, _, _), Claim, Operands) :-
    !,
    has_no_verb_of_one(Claim, Operands),
    (   member(Each, Operands),
        year_of(Each, Year),
        \+ forall(member(Other, Operands), year_of(Other, Year))
    ->  forall(( member(Other, Operands), year_of(Other, Own) ), has_year(Claim.literals, Own))
    ;   true
    ).
suits(changed(_, _), Claim, [Old, New]) :-
    !,
    \+ ( last_verb(Old.lead, Verb), memberchk(Verb, [lose, owe]), \+ memberchk(loss, Claim.bases) ),
    (   year_of(Old, Then),
        year_of(New, Now)
    ->  (   has_year(Claim.literals, Then)
        ->  ( has_year(Claim.literals, Now) -> true ; is_starting_point(Claim) )
        ;   ( has_year(Claim.literals, Now) ; memberchk(year, Claim.bases) )
        ->  Now =:= Then + 1
        ;   true
        )
    ;   true
    ).
suits(_, _, _).

is_on_another_side(Claim, Operands) :-
    last_verb(Claim.words, Verb),
    dealing(Verb, Side),
    findall(Own, ( member(Each, Operands), last_verb(Each.lead, Said), dealing(Said, Own) ), Sides),
    Sides \== [],
    \+ memberchk(Side, Sides).

year_of(Amount, Year) :-
    literals(Amount.words, Literals),
    once(has_year(Literals, Own)),
    Year = Own.

has_year(Literals, Year) :-
    member(lit(date(Extent), _, _), Literals),
    arg(_, Extent, Fields),
    memberchk(year(Year), Fields).

is_starting_point(Claim) :-
    member(w(Form, _, _, _), Claim.words),
    memberchk(Form, [since, from, on, over, compared]),
    !.

% "Needs 14" and "has 9" do not make "has 5 more".
has_no_verb_of_one(Claim, Operands) :-
    \+ ( member(One, Operands), member(Other, Operands),
         last_verb(One.lead, Verb), last_verb(Other.lead, Different),
         Verb \== Different,
         \+ memberchk(Different, [be, come, reach, stand]),
         last_verb(Claim.words, Verb)
       ).

%!  is_numbering(+Words:list, +Literal) is semidet.
%
%   As in "the two depots".

is_numbering(Words, lit(quantity(exactly(Count), unit(Dimension, _)), Start-_, _)) :-
    memberchk(Dimension, [number, duration, months]),
    memberchk(Count, [2, 3, 4]),
    append(_, [w(Form, _, _, _), w(_, Start, _, _)|_], Words),
    memberchk(Form, [the, all]).

%!  is_stated(+Amounts:list, +Literal) is semidet.

is_stated(Amounts, lit(Value, _, _)) :-
    member(Amount, Amounts),
    Amount.literal = lit(Value, _, _),
    !.

% A forecast or a supposition gives no fact, unless the claim is one too.
is_as_real(Claim, Amount) :-
    \+ ( member(w(Form, _, _, _), Amount.words), word_class(negation, Form),
         \+ is_later_clause(Form, Amount)
       ),
    forall(( member(Word, Amount.lead), word_base(Word, Base), prose_word(reporting, Base) ),
           ( member(Own, Claim.words), word_base(Own, Base) )),
    Amount.sentence = _-Sentence,
    ( memberchk(w(will, _, _, _), Claim.words) -> is_ahead(Claim.premise) ; true ),
    forall(( member(Word, Sentence), is_unreal(Word, Base) ),
           (   member(Own, Claim.words),
               (   word_base(Own, Base)
               ;   Base == will, Own = w(Form, _, _, _), atom_concat(_, ing, Form)
               )
           )).

% "$260, and there are no other charges".
is_later_clause(Form, Amount) :-
    Amount.literal = lit(_, _-End, _),
    member(w(Link, At, _, _), Amount.words),
    memberchk(Link, [',', and, but]),
    At >= End,
    \+ ( member(w(Form, Start, _, _), Amount.words), Start < At ).

is_ahead(Words) :-
    \+ ( member(w(Form, _, _, _), Words), memberchk(Form, [was, were, had]) ),
    \+ ( member(w(Form, _, _, Notes), Words), memberchk(lemma(v, _), Notes),
         atom_concat(_, ed, Form),
         \+ memberchk(w(will, _, _, _), Words)
       ).

is_unreal(Word, Base) :-
    Word = w(Form, _, _, Notes),
    \+ memberchk(value(_, _, _), Notes),
    (   member(Class, [modal, condition]),
        word_class(Class, Form),
        \+ memberchk(Form, [when, can])
    ->  Base = Form
    ;   word_base(Word, Base),
        prose_word(unreal, Base),
        \+ ( Base == Form, memberchk(Base, [plan, project, goal, claim]) )
    ).

% Nine adults and four children are thirteen people, and not thirteen firefighters.
counts_the_same(Dictionary, Claim, Target, Operands) :-
    (   Target = lit(quantity(exactly(_), unit(number, 1)), _, _),
        append(_, From, Claim.words),
        phrase(literal(Target), From, After),
        counted_nouns(After, Nouns),
        append(_, [Noun], Nouns),
        \+ prose_word(light, Noun),
        \+ key_class(thing, Noun)
    ->  forall(( member(Each, Operands), append(_, [Own], Each.nouns) ),
               (   memberchk(Own, Claim.bases)
               ;   is_kind_of(Dictionary, n(Own), n(Noun))
               ;   % So many crates, of so many bottles each.
                   member(Rate, Operands), Rate \== Each, append(_, [Noun], Rate.nouns),
                   member(w(Form, _, _, _), Rate.words), prose_word(rate, Form)
               ))
    ;   true
    ).

has_no_other_figure(Claim, Target, Operands) :-
    forall(( member(Literal, Claim.literals), Literal \== Target,
             \+ is_numbering(Claim.words, Literal)
           ),
           (   Literal = lit(date(Extent), _, _)
           ->  forall(( arg(_, Extent, Fields) ), is_dated(Operands, date(exactly(Fields))))
           ;   is_stated(Operands, Literal)
           )).

is_dated(Operands, Date) :-
    member(Amount, Operands),
    literals(Amount.words, Literals),
    member(lit(date(Extent), _, _), [Amount.literal|Literals]),
    arg(_, Extent, Fields),
    compare_values(date(exactly(Fields)), Date, Relation),
    memberchk(Relation, [equal, narrower]),
    !.

% Its names are those of the operands' sentences or of earlier ones. Unless it compares them, it has
% them in the same order: what Ann lent Bo, Bo did not lend Ann.
has_their_parties(Claim, Operands, Change) :-
    end_of_sentences(Operands, Last),
    findall(Form, ( member(w(Form, _, _, Notes), Claim.words), is_a_name(Form, Notes) ), Names),
    forall(( member(Name, Names), once(member(w(Name, Start, _, _), Claim.premise)) ),
           Start < Last),
    \+ ( Change \= added(compared(_, _, _, _, _)),
         member(Amount, Operands),
         append(_, [First|Later], Names),
         member(Second, Later),
         append(_, [w(Second, _, _, _)|After], Amount.lead),
         append(Between, [w(First, _, _, _)|_], After),
         member(Word, Between),
         is_verb(Word)
       ).

%!  end_of_sentences(+Amounts:list, -Offset:integer) is det.

end_of_sentences(Amounts, Last) :-
    aggregate_all(max(End),
                  ( member(Each, Amounts), Each.sentence = _-Words,
                    member(w(_, _, End, _), Words)
                  ),
                  Last).

is_a_name(Form, Notes) :-
    memberchk(capital, Notes),
    memberchk(lemma(n, _), Notes),
    \+ memberchk(value(_, _, _), Notes),
    \+ prose_word(light, Form).

% Those who were hired are not all the staff that there is.
has_their_kind_of_verb(Claim, Operands) :-
    (   member(Each, Operands),
        last_verb(Each.lead, Verb),
        \+ memberchk(Verb, [be, have, cost, come, hold, contain, include, employ])
    ->  \+ ( last_verb(Claim.words, Own), memberchk(Own, [have, employ, own, hold]), Own \== Verb )
    ;   true
    ).

last_verb(Words, Verb) :-
    findall(Lemma, ( member(w(_, _, _, Notes), Words), memberchk(lemma(v, Lemma), Notes) ), Verbs),
    last(Verbs, Verb).

% The claim has no noun that belongs only with some other amount.
names_no_other(Claim, Amounts, Operands) :-
    findall(Base, ( member(Each, Operands), own_word(Each, Base) ), Own),
    \+ ( member(Other, Amounts),
         \+ memberchk(Other, Operands),
         Other.literal = lit(quantity(Extent, Unit), _, _),
         \+ ( length(Operands, Count), Extent == exactly(Count) ),
         once(( member(Each, Operands), Each.literal = lit(quantity(_, Unit), _, _) )),
         member(w(_, _, _, Notes), Other.words),
         memberchk(lemma(n, Noun), Notes),
         memberchk(Noun, Claim.bases),
         \+ prose_word(light, Noun),
         \+ memberchk(Noun, Own)
       ).

own_word(Amount, Base) :-
    ( bases(Amount.words, Bases), member(Base, Bases) ; member(Base, Amount.nouns) ).

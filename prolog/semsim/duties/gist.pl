:- module(semsim_duty_gist,
          [ duty_gist/4,                % +Duty, +Sentence, +Conditions, -Gist
            statement_gist/3            % +Sentence, +Conditions, -Gist
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, select/3]).
:- use_module('../lexicon/headings', [document_noun/1]).
:- use_module(nouns, [noun_phrase/3]).
:- use_module(reading, [sentence_terms/3]).
:- use_module(words).

/** <module> A duty in the shape in which it is compared with another

A gist is gist(Force, Deeds, Limits). "May copy or sell the data" has two deeds.

  - deed(Key, Heads, Parts, Amounts)
    Key has its verb and then its other content words. Heads has the nouns that head its objects.
    Parts is its text, with amount(Text) where each of Amounts stands.
  - A limit is one of:

    | condition(Key, Text)                | It holds only then |
    | exception(Kind, Key)                | Kind is `consent` or `other` |
    | period(Kind, Amount, Since, Text)   | Kind is `deadline` or `notice`. Since is a key |
    | yields(Sections), prevails(Sections)| "Subject to 4.2", "notwithstanding 4.2". [] is any |
    | law(Lands)                          | It says whose law governs |
    | sole(Name)                          | It says "only" or "sole", and ends in this name |
    | contrast                            | It opens with "however" |
    | always                              | "At any time", "in no event" |
    | choice                              | Another action would do as well |

An amount is amount(Value, Text), or `none`.
*/

%!  duty_gist(+Duty, +Sentence:list, +Conditions:list(list), -Gist) is det.
%!  statement_gist(+Sentence:list, +Conditions:list(list), -Gist) is det.
%
%   Conditions are the words of the headings that limit Sentence. A statement's force is `none`, and
%   its one deed is the whole of it.

duty_gist(duty(_, Force, _, action(_, Deed), Terms), Sentence, Conditions,
          gist(Force, Deeds, Limits)) :-
    plain_deed(Deed, Plain),
    findall(Each, ( one_verb(Plain, Words), deed(Words, Each) ), Deeds),
    limits(Terms, Deed, Sentence, Conditions, Limits).

statement_gist(Sentence, Conditions, gist(none, [Deed], Limits)) :-
    Deed = deed([say|Key], Heads, Parts, Amounts),
    sentence_terms(Sentence, Core, Terms),
    content_key(Core, Key),
    findall(Head,
            ( append(_, [Noun|Later], Core), ends_noun_phrase(Noun, Later), lemma(Noun, Head) ),
            Heads),
    parts(Sentence, Parts),
    amounts(Sentence, Amounts),
    limits(Terms, Core, Sentence, Conditions, Limits).

ends_noun_phrase(Noun, Later) :-
    class(Noun, noun),
    \+ marked(Noun, value(_)),
    \+ ( Later = [Next|_], class_in(Next, [noun, possessive]) ).

% The lands that are named in a sentence that says which law governs.
governing_law(Words, Names) :-
    once(( member(Law, Words), form_in(Law, [law, laws]) )),
    once(( member(Verb, Words),
           lemma(Verb, Lemma),
           memberchk(Lemma, [govern, construe, apply, subject, subject_to])
         )),
    once(( member(Noun, Words), lemma(Noun, Document), document_noun(Document) )),
    \+ ( member(Not, Words), class(Not, not) ),
    findall(Name,
            ( member(Word, Words),
              ( marked(Word, land) ; marked(Word, name) ),
              \+ is_kind(Word, place),
              lemma(Word, Name)
            ),
            Found),
    sort(Found, Names),
    Names = [_|_].

sole_name(Words, Name) :-
    once(( member(Word, Words), form_in(Word, [only, sole, solely, exclusive, exclusively]) )),
    trimmed(Words, Trimmed),
    once(( append(_, Ending, Trimmed), maplist(is_capitalised, Ending) )),
    content_key(Ending, Name),
    Name = [_|_].

is_capitalised(Word) :-
    marked(Word, capital).

limits(Terms, Core, Sentence, Conditions, Limits) :-
    findall(Limit,
            (   ( member(Kind-Words, Terms) ; Kind = condition, member(Words, Conditions) ),
                once(limit(Kind, Words, Limit)),
                Limit \== none
            ;   conceded(Sentence, Sections), Limit = prevails(Sections)
            ;   governing_law(Sentence, Lands), Limit = law(Lands)
            ;   sole_name(Sentence, Name), Limit = sole(Name)
            ;   once(is_absolute(Sentence)), Limit = always
            ;   Sentence = [First|_], is_kind(First, contrast), Limit = contrast
            ;   Core = [Word|_], form(Word, otherwise), Limit = yields([])
            ),
            Found),
    sort(Found, Sorted),
    (   % "Once it ends, within 30 days" is "within 30 days after it ends".
        select(period(deadline, Amount, [], Text), Sorted, Others),
        select(condition(Event, When), Others, Rest),
        downcase_atom(When, Lower),
        member(Cue, ['once ', 'when ', 'upon ', 'on ', 'after ', 'following ']),
        sub_atom(Lower, 0, _, _, Cue)
    ->  Limits = [period(deadline, Amount, Event, Text)|Rest]
    ;   Limits = Sorted
    ).

% "Section 1.3 notwithstanding", "even though section 7 says no", "clause 3 is subject to this"
conceded(Sentence, Sections) :-
    once(( member(Word, Sentence),
           lemma(Word, Lemma),
           memberchk(Lemma, [ notwithstanding, though, even_though, although, whatever, subject_to,
                              override, prevail, exception
                            ])
         )),
    append(_, [Noun, Number|_], Sentence),
    refers([Noun, Number], Sections),
    Sections = [_],
    \+ class(Number, noun).

limit(choice, _, choice).
limit(override, Words, Limit) :-
    ( refers(Words, Sections) -> Limit = prevails(Sections) ; Limit = none ).
limit(exception, Words, Limit) :-
    content_key(Words, Key),
    (   member(Word, Words), is_kind(Word, consent), \+ lemma(Word, agreement)
    ->  Limit = exception(consent, Key)
    ;   refers(Words, Sections)
    ->  Limit = yields(Sections)
    ;   Limit = exception(other, Key)
    ).
limit(condition, [Cue|Words], yields(Sections)) :-
    form(Cue, subject_to),
    refers(Words, Sections).
limit(condition, [Cue|Words], none) :-
    form(Cue, during),
    forall(( member(Word, Words), class_in(Word, [noun, adjective]) ),
           ( lemma(Word, Lemma),
             ( document_noun(Lemma) ; memberchk(Lemma, [subscription, period]) )
           )).
limit(Given, Words, period(Kind, Amount, Since, Text)) :-
    amounts(Words, Amounts),
    ( Amounts = [First|_] -> period_amount(First, Amount) ; Amount = none ),
    (   Given == deadline
    ->  Kind = deadline
    ;   Amounts = [_],
        Words = [Cue|_],
        class(Cue, preposition),
        member(Notice, Words),
        lemma(Notice, notice),
        Kind = notice
    ),
    (   append(_, [Link|Later], Words),
        form_in(Link, [of, after, from, following, before, prior_to]),
        \+ marked(Link, value(_)),
        Kind == deadline
    ->  content_key(Later, Event),
        ( form_in(Link, [before, prior_to]) -> Since = [before|Event] ; Since = Event )
    ;   Since = []
    ),
    words_text(Words, Text).
limit(condition, [Cue|Words], condition(Key, Text)) :-
    (   form_in(Cue, [before, prior_to, until, during, within, by])
    ->  form(Cue, Sense), Key = [Sense|Own]
    ;   Key = Own
    ),
    ( class_in(Cue, [cue(_, _), preposition, to]) -> Said = Words ; Said = [Cue|Words] ),
    findall(Each,
            (   content_key(Said, Content), member(Each, Content)
            ;   amounts(Said, Amounts), member(amount(Each, _), Amounts)
            ),
            Found),
    sort(Found, Own),
    words_text([Cue|Words], Text).

% The figure alone, so that "within 10 business days" can be held against "no later than 30 days".
period_amount(amount(Value, Text), amount(Figure, Text)) :-
    (   Value = quantity(Extent, Unit),
        Extent =.. [_, Size]
    ->  Figure = quantity(exactly(Size), Unit)
    ;   Figure = Value
    ).

% "Section 4.2(a)", or no section at all in "anything else in this Agreement".
refers(Words, Sections) :-
    findall(Section,
            ( member(Word, Words),
              \+ marked(Word, value(quantity(_, unit(money(_), _)))),
              form(Word, Form),
              sub_atom(Form, 0, 1, _, Digit),
              char_type(Digit, digit(_)),
              atomic_list_concat([Section|_], '(', Form)
            ),
            Numbers),
    (   member(Word, Words),
        lemma(Word, Lemma),
        memberchk(Lemma, [section, clause, paragraph, article, subsection])
    ->  Sections = Numbers
    ;   member(Word, Words),
        lemma(Word, Lemma),
        (   document_noun(Lemma)
        ;   memberchk(Lemma, [ foregoing, above, below, herein, hereunder, otherwise, contrary,
                               elsewhere, provision, anything, schedule, exhibit, preceding
                             ])
        )
    ->  Sections = []
    ;   last(Words, Last),                      % "except as in 4.2"
        form(Last, Form),
        Numbers = [_|_],
        sub_atom(Form, _, _, _, '.'),
        Sections = Numbers
    ).

is_absolute(Words) :-
    member(Word, Words),
    form_in(Word, [never, always, in_no_event, in_no_case, under_no_circumstances, at_no_time]).
is_absolute(Words) :-
    append(_, Later, Words),
    absolute_phrase(Later, _).

absolute_phrase([Preposition, Any|Words], Rest) :-
    class(Preposition, preposition),
    form_in(Any, [any, all]),
    ( Words = [Or, No|Later], form(Or, or), form(No, no) -> true ; Later = Words ),
    Later = [Noun|Rest],
    form_in(Noun, [time, times, reason, purpose, circumstances, way, manner, kind]).

% Without what neither widens nor narrows it: asides, examples, "at any time".
plain_deed([], []).
plain_deed([Word|Words], Plain) :-
    (   absolute_phrase([Word|Words], Rest)
    ->  plain_deed(Rest, Plain)
    ;   is_afterthought([Word|Words])
    ->  Plain = []
    ;   ( class(Word, aside(_)), \+ marked(Word, value(_)) ; class(Word, item)
        ; class(Word, adverb), ( is_kind(Word, filler) ; form(Word, otherwise) )
        )
    ->  plain_deed(Words, Plain)
    ;   Plain = [Word|Others],
        plain_deed(Words, Others)
    ).

is_afterthought([Word|Words]) :-
    (   form_in(Word, [including, such_as])
    ->  true
    ;   class(Word, comma),
        ( Words = [Not, Even|_], class(Not, not) -> true ; Words = [Even|_] ),
        form_in(Even, [whether, even])
    ).

% "Copy, sell or rent the data", and "keep it secret and return it", verb by verb.
one_verb(Words, One) :-
    (   append(First, [Joint|Later], Words),
        First = [_|_],
        class_in(Joint, [comma, coordinator]),
        \+ ( member(Word, First), ( marked(Word, embedded) ; class_in(Word, [that, relative]) ) ),
        \+ ( append(_, [To, Verb|_], First), class(To, to), is_base_verb(Verb) ),
        trimmed(Later, Rest),
        Rest = [Next, _|_],
        ( is_only_verb(First) -> could_be_verb(Next) ; is_base_verb(Next) )
    ->  (   ( is_only_verb(First) -> shared_object(Rest, Object) ; Object = [] ),
            append(First, Object, One)
        ;   one_verb(Rest, One)
        )
    ;   trimmed(Words, One),
        One = [_|_]
    ).

is_only_verb(Words) :-
    exclude(is_adverb, Words, [_]).

is_adverb(Word) :-
    class(Word, adverb).

could_be_verb(Word) :-
    ( is_base_verb(Word) ; marked(Word, verb) ; class(Word, participle) ; is_adverb(Word) ),
    !.

shared_object([Word|Words], Object) :-
    (   is_adverb(Word)
    ->  shared_object(Words, Object)
    ;   Words = [Joint|Later],
        class_in(Joint, [comma, coordinator])
    ->  trimmed(Later, Rest),
        shared_object(Rest, Object)
    ;   once(one_verb([Word|Words], [_|Object]))
    ).
shared_object([], []).

deed(Words, deed([Verb|Key], Heads, Parts, Amounts)) :-
    append(Adverbs, [First|Later], Words),
    \+ is_adverb(First),
    !,
    lemma(First, Verb),
    append(Adverbs, Later, Others),
    placed_key(Others, none, Found),
    sort(Found, Key),
    findall(Head, object_head(Later, Head), Heads),
    maplist(as_done, Words, Done),
    parts(Done, Parts),
    amounts(Words, Amounts).

% To break "keep no pets" or "not keep any pet" is to keep some pet.
as_done(Word, Done) :-
    (   form(Word, Form),
        atom_concat(any, Ending, Form),
        memberchk(Ending, ['', one, body, thing, where])
    ->  atom_concat(some, Ending, Some),
        respelt(Some, Word, Done)
    ;   Done = Word
    ).

object_head(Words, Head) :-
    noun_phrase(Words, Phrase, Rest),
    (   last(Phrase, Noun), \+ marked(Noun, value(_)), lemma(Noun, Head)
    ;   object_head(Rest, Head)
    ).

% A word is kept with its preposition, unless that is "to" or "of": from-landlord.
placed_key([], _, []).
placed_key([Word|Words], Preposition, Key) :-
    (   marked(Word, value(_))
    ->  placed_key(Words, Preposition, Key)
    ;   class_in(Word, [preposition, to])
    ->  (   form(Word, of) -> Next = Preposition
        ;   class(Word, to) -> Next = none
        ;   form(Word, Next)
        ),
        placed_key(Words, Next, Key)
    ;   is_content(Word)
    ->  lemma(Word, Lemma),
        (   ( Preposition == none ; is_adverb(Word) )
        ->  Key = [Lemma|Later]
        ;   Key = [Preposition-Lemma|Later]
        ),
        placed_key(Words, Preposition, Later)
    ;   placed_key(Words, Preposition, Key)
    ).

is_content(Word) :-
    (   class_in(Word, [noun, adjective, verb, finite, participle, gerund, number, not, adverb])
    ->  \+ ( lemma(Word, Lemma), memberchk(Lemma, [be, do, have]) ),
        \+ is_kind(Word, filler),
        \+ form_in(Word, [anyone, anybody, anything, else])
    ;   form_in(Word, [no, or, you, us, we])
    ).

% The lemmas of the content words, apart from values.
content_key(Words, Key) :-
    findall(Lemma,
            ( member(Word, Words),
              ( is_content(Word) ; is_telling(Word) ),
              \+ marked(Word, value(_)),
              lemma(Word, Lemma)
            ),
            Lemmas),
    sort(Lemmas, Key).

% "Inside" is not "outside", though "at" may well be "in".
is_telling(Word) :-
    class(Word, preposition),
    \+ form_in(Word, [of, in, on, upon, at, for, by, with, as, from, about, into, including]).

parts(Words, Parts) :-
    runs(Words, Runs),
    maplist(part, Runs, Parts).

part(Value-Words, Part) :-
    words_text(Words, Text),
    ( Value == none -> Part = Text ; Part = amount(Text) ).

amounts(Words, Amounts) :-
    runs(Words, Runs),
    findall(amount(Value, Text),
            ( append(_, [Given-Run|Later], Runs),
              Given \== none,
              in_seconds(Given, Later, Value),
              words_text(Run, Text)
            ),
            Amounts).

% So that "five working days", "24 hours" and "two months" can be held against each other.
in_seconds(Given, Later, Value) :-
    (   Given = quantity(Extent, unit(months, Months))
    ->  Seconds is Months * 365 * 86400 // 12,
        Value = quantity(Extent, unit(duration, Seconds))
    ;   Given = quantity(Extent, unit(number, 1)),
        Later = [none-[_, Noun|_]|_],
        lemma(Noun, Lemma),
        memberchk(Lemma-Seconds, [day-86400, hour-3600, week-604800])
    ->  Value = quantity(Extent, unit(duration, Seconds))
    ;   Value = Given
    ).

runs([], []).
runs([Word|Words], Runs) :-
    ( marked(Word, value(Value)) -> true ; Value = none ),
    runs(Words, Later),
    (   Later = [Next-Run|Others],
        Next == Value
    ->  Runs = [Value-[Word|Run]|Others]
    ;   Runs = [Value-[Word]|Later]
    ).

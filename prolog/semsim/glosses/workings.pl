:- module(semsim_gloss_workings,
          [ working//6                  % +Amounts, +Claim, +Target, -Operands, -Edit, -Truth
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, intersection/3, member/2, subtract/3]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3]).
:- use_module('../lexicon/reckoning', [prose_word/2]).
:- use_module('../records/literals', [is_length_of_time/2, is_share/1, meets//4, plain_number/2]).
:- use_module('../records/relating', [lasting//4, related//6]).
:- use_module('../records/words', [word_base/2]).
:- use_module(stated, [bases/2]).
:- use_module(ties,
              [ dimension/2, group/3, is_earlier/2, is_surely_part/2, overlaps/1, part_of/3,
                are_parallel/1, priced/5, two/3, value/2
              ]).

/** <module> The sums by which a claim's figure may have come from the amounts of some prose
*/

%!  working(+Amounts:list, +Claim:dict, +Target, -Operands:list, -Edit, -Truth)// is nondet.
%
%   Amounts are as in stated.pl. Target is the claim's literal, or `none`. Edit says how the prose
%   would have to read if the claim's figure were right: replaced(Span, Target), or added(What) for
%   a further sentence. What is total(Target), mean(Target), left(Target), lasted(Target),
%   aged(Target), each(Target), changed(Direction, Margin) or
%   compared(Spans, Direction, Margin, Nouns, OtherSpans).

working(Amounts, _, Target, [Amount], replaced(Span, Target), Truth) -->
    { Target = lit(quantity(_, Unit), _, _),
      member(Amount, Amounts),
      Amount.literal = lit(Value, Span, _),
      Value = quantity(_, Own),
      dimension(Own, Dimension), dimension(Unit, Dimension),
      ( Dimension == number -> Own == Unit ; true ),
      phrase(meets(Value, stated, Target, Truth), Steps),
      ( Truth == true -> Steps \== [] ; Own \== Unit, Dimension \== number )
    },
    Steps.
working(Amounts, Claim, Target, [Part, Whole], replaced(Span, Target), Truth) -->
    { Target = lit(Claimed, _, _),
      \+ memberchk(cue(changed(_), _), Claim.cues),
      part_of(Amounts, Part, Whole),
      findall(Other, ( part_of(Amounts, Other, Whole), Other \== Part ), Others),
      ( Others == [] -> true ; naming(Claim, Part, Others, _, _) ),
      Part.literal = lit(Some, Span, _), value(Whole, All)
    },
    (   { is_share(Claimed) }
    ->  { \+ is_share(Some), worked(share, [Some, All], Found, Steps) }
    ;   { share_of(Some, All, Found), Steps = [worked(times, [Some, All], Found)] }
    ),
    Steps,
    meets(Found, worked, Target, Truth),
    { Truth == true -> true ; is_surely_part(Part, Whole) }.
working(Amounts, Claim, Target, [Whole, Count], added(each(Target)), Truth) -->
    { Target = lit(quantity(_, Unit), _, _),
      memberchk(w(each, _, _, _), Claim.words),
      member(Whole, Amounts),
      Whole.sentence = _-Sentence,
      once(( member(w(Form, _, _, _), Sentence), memberchk(Form, [equally, evenly]) )),
      value(Whole, quantity(Bound, Own)),
      maplist(dimension, [Unit, Own], [Same, Same]),
      member(Count, Amounts),
      Count \== Whole,
      Count.sentence == Whole.sentence,
      append(_, [w(each, _, _, _), Next|_], Claim.words),
      once(( word_base(Next, Noun), memberchk(Noun, Count.nouns) )),
      value(Count, Many),
      plain_number(Number, Many),
      Bound = exactly(All),
      Share is All rdiv Number,
      Found = quantity(exactly(Share), Own)
    },
    [worked(ratio, [quantity(Bound, Own), Many], Found)],
    meets(Found, worked, Target, Truth).
working(Amounts, Claim, Target, [Whole|Parts], Edit, Truth) -->
    { Target = lit(Claimed, _, _),
      Claimed = quantity(Extent, _),
      ( Extent = exactly(_) ; Extent = about(_) ),
      (   append(_, [w(the, Start, _, _), w(Form, _, End, _)|_], Claim.premise),
          memberchk(Form, [rest, remainder, others])
      ->  Edit = replaced(Start-End, Target)
      ;   memberchk(cue(left, _), Claim.cues),
          Edit = added(left(Target))
      ),
      member(Whole, Amounts),
      findall(Part, part_of(Amounts, Part, Whole), Parts),
      maplist(value, [Whole|Parts], [All|Values]),
      Values \== []
    },
    sum(sum, Values, Taken), sum(minus, [All, Taken], Left),
    ( { is_share(Claimed) } -> sum(share, [Left, All], Found) ; { Found = Left } ),
    [all_said],
    meets(Found, worked, Target, Truth).
working(Amounts, Claim, Target, [Old, New], added(changed(Direction, Margin)), Truth) -->
    { relation(Claim, changed, Target, Direction, Margin, Span),
      two(Amounts, Old, New),
      is_earlier(Old, New),
      \+ is_surely_part(New, Old),
      is_one_measure(Claim, Old, New),
      maplist(known, [Old, New], [Before, After])
    },
    ( { memberchk(lit(date(_), _, _), Claim.literals) } -> [] ; [no_time] ),
    related(After, Direction, Margin, Before, Span, Truth).
working(Amounts, Claim, Target, [First, Second], added(Compared), Truth) -->
    { relation(Claim, compared, Target, Way, Margin, Span),
      two(Amounts, First, Second),
      naming(Claim, First, [Second], [At-_|_], Own),
      naming(Claim, Second, [First], [Later-_|_], Other),
      At < Later,
      direction(Way, First, Direction),
      ( First.nouns == Second.nouns -> Nouns = First.nouns ; Nouns = [] ),
      Compared = compared(Own, Direction, Margin, Nouns, Other),
      maplist(known, [First, Second], [One, Two])
    },
    related(One, Direction, Margin, Two, Span, Truth).
working(Amounts, Claim, Target, Parts, added(Edit), Truth) -->
    { Target = lit(Claimed, _, _), \+ is_share(Claimed),
      \+ ( member(cue(Kind, _), Claim.cues), ( Kind = changed(_) ; Kind = extreme(_) ) ),
      \+ ( member(w(Form, _, _, _), Claim.words), memberchk(Form, [each, apiece, than]) ),
      group(Amounts, Claimed, Group),
      partition(is_named(Claim, Group), Group, Named, Unnamed),
      (   memberchk(cue(aggregate(mean), _), Claim.cues)
      ->  Aggregate-Edit = mean-mean(Target)
      ;   Aggregate-Edit = sum-total(Target)
      )
    },
    ( { Named == [] } -> { Parts = Unnamed, are_parallel(Parts) }, [all_said] ; { Parts = Named } ),
    { Parts = [_, _|_], \+ ( member(Part, Parts), overlaps(Part) ), maplist(value, Parts, Values) },
    sum(Aggregate, Values, Found),
    meets(Found, worked, Target, Truth),
    % With no word for a total, a figure that is not the sum may be of anything.
    { Truth == true -> true ; memberchk(cue(aggregate(_), _), Claim.cues), Parts == Group }.
working(Amounts, _, Target, [Count, Each], added(total(Target)), Truth) -->
    { Target = lit(Claimed, _, _), \+ is_share(Claimed),
      Claimed = quantity(_, Unit),
      dimension(Unit, Dimension),
      findall(One-Other-Times-Price,
              ( priced(Amounts, One, Other, Times, Price), Price = quantity(_, Own),
                dimension(Own, Dimension)
              ),
              [Count-Each-Times-Price])
    },
    sum(times, [Times, Price], Found),
    [all_said],
    meets(Found, worked, Target, Truth).
working(Amounts, Claim, Target, [First, Last], added(What), Truth) -->
    { Target = lit(Claimed, Span, Step),
      member(First, Amounts),
      value(First, Date),
      magnitude(Date, date(Kind), _),
      findall(Each, ( member(Each, Amounts), value(Each, Own), magnitude(Own, date(Kind), _) ),
              [First, Last]),
      (   is_length_of_time(Claimed, _)
      ->  Length-What = Target-lasted(Target)
      ;   Claimed = quantity(Years, unit(number, 1)),
          memberchk(w(born, _, _, _), First.words),
          Length-What = lit(quantity(Years, unit(months, 12)), Span, Step)-aged(Target)
      ),
      % "Closed for 25 years" is not the time from its opening to its closing.
      (   What = lasted(_),
          naming(Claim, Last, [First], _, _),
          \+ naming(Claim, First, [Last], _, _)
      ->  once(( member(w(Form, _, _, _), Claim.words),
                 memberchk(Form, [after, later, took, takes, within, in, old, age])
               ))
      ;   true
      ),
      maplist(value, [First, Last], [From, To])
    },
    [all_said],
    lasting(From, To, Length, Truth).

sum(Operation, Operands, Result) -->
    { worked(Operation, Operands, Result, Steps) },
    Steps.

known(Amount, known(Value, stated)) :-
    value(Amount, Value).

share_of(quantity(exactly(Written), unit(number, Size)), quantity(exactly(All), Unit), Part) :-
    is_share(quantity(exactly(Written), unit(number, Size))),
    Exact is Written * Size * All,
    ( Unit == unit(number, 1) -> integer(Exact) ; true ),
    Part = quantity(exactly(Exact), Unit).

is_named(Claim, Group, Amount) :-
    exclude(==(Amount), Group, Others),
    naming(Claim, Amount, Others, _, _).

% The words of Amount that none of Others has: where the claim has some, and all as written.
naming(Claim, Amount, Others, Places, Words) :-
    findall(Base, ( member(Other, Others), bases(Other.words, Bases), member(Base, Bases) ),
            Shared),
    bases(Amount.words, All),
    subtract(All, Shared, Own),
    findall(Start-Word,
            ( member(Word, Claim.words), Word = w(_, Start, _, Notes),
              once(( word_base(Word, Base), memberchk(Base, Own) )),
              \+ prose_word(light, Base),
              \+ memberchk(cue(_, Start-_), Claim.cues),
              \+ ( memberchk(lemma(v, _), Notes), ( measure_word(Base, verb, _) ; Base == have ) ),
              \+ ( memberchk(Base, Amount.nouns), member(Other, Others),
                   memberchk(Base, Other.nouns)
                 ),
              \+ is_subject_of_all(Base, Amount, Others)
            ),
            Places),
    Places \== [],
    findall(From-To, member(_-w(_, From, To, _), Places), Words).

% What opens a sentence may hold of all its amounts: "In the race, Ann got 5 votes and Bo got 4".
is_subject_of_all(Base, Amount, Others) :-
    forall(member(Other, Others), Other.sentence == Amount.sentence),
    append(Opening, [w(',', _, _, _)|_], Amount.lead),
    member(Word, Opening),
    word_base(Word, Base),
    \+ ( Word = w(_, _, _, Notes), memberchk(value(_, _, _), Notes) ).

relation(Claim, Kind, Target, Way, Margin, Span) :-
    Cue =.. [Kind, Own],
    (   member(cue(Cue, Span), Claim.cues),
        Span = From-_,
        \+ memberchk(w(over, From, _, _), Claim.words)
    *-> Way = Own,
        (   Target = lit(quantity(_, Unit), Start-_, _)
        ->  \+ ( append(_, [w(Form, _, _, _), w(_, Start, _, _)|_], Claim.words),
                 memberchk(Form, [to, from, than])
               ),
            ( Unit = unit(times, _) -> Margin = times(Target) ; Margin = by(Target) )
        ;   Way \== any,
            Margin = none
        )
    ;   Way-Margin = any-times(Literal),
        (   Target = lit(quantity(_, unit(times, _)), Span, _)
        ->  Literal = Target
        ;   Target == none,
            ( Kind == changed -> true ; memberchk(w(double, _, _, _), Claim.words) ),
            member(cue(multiplied(Factor), Span), Claim.cues),
            Span = Start-_,
            (   append(_, [w(Form, _, _, _), w(_, Start, _, _)|_], Claim.words),
                memberchk(Form-Bound, [than-more_than(Factor), nearly-nearly(Factor),
                                       almost-nearly(Factor), roughly-about(Factor)])
            ->  true
            ;   Bound = exactly(Factor)
            ),
            Literal = lit(quantity(Bound, unit(times, 1)), Span, 0)
        )
    ).

% Where the lexicon has both directions for an adjective, the unit decides.
direction(Way, Amount, Direction) :-
    (   atom(Way)
    ->  Direction = Way
    ;   Way = winning(Direction)
    ->  value(Amount, quantity(_, unit(number, _))),
        \+ ( member(Noun, Amount.nouns), key_class(demerit, Noun) )
    ;   Way =.. [Sign, Adjective],
        value(Amount, quantity(_, Unit)),
        dimension(Unit, Dimension),
        findall(Own,
                ( measure_word(Adjective, Own, Noun), Own \== verb,
                  (   Dimension == duration -> Noun == duration
                  ;   Dimension == months -> memberchk(Noun, [age, duration])
                  ;   \+ memberchk(Noun, [latency, time, duration])
                  )
                ),
                Ways),
        sort(Ways, [Said]),
        ( Sign == as -> Direction = Said ; memberchk(Said-Direction, [more-less, less-more]) )
    ).

% Both count the same, and the later mention brings in no noun that the claim lacks.
is_one_measure(Claim, Old, New) :-
    Old.nouns == New.nouns,
    maplist(lead_nouns, [Old, New], [OfOld, OfNew]),
    subtract(OfOld, OfNew, OnlyOld),
    subtract(OfNew, OfOld, OnlyNew),
    ( OnlyOld == [] ; OnlyNew == [] ),
    append([OfOld, OfNew, Old.nouns], All),
    (   intersection(All, Claim.bases, [_|_])
    ->  true
    ;   \+ ( member(w(_, _, _, Notes), Claim.words), memberchk(lemma(n, Noun), Notes),
             \+ prose_word(light, Noun), \+ memberchk(Noun, [price, cost])
           )
    ),
    !.

lead_nouns(Amount, Nouns) :-
    findall(Noun,
            ( member(w(_, _, _, Notes), Amount.lead), memberchk(lemma(n, Noun), Notes),
              \+ memberchk(value(_, _, _), Notes), \+ prose_word(light, Noun)
            ),
            Found),
    sort(Found, Nouns).

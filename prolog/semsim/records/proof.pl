:- module(semsim_record_proof,
          [ record_proof/5,             % +Sets, +Lexicon, +Context, +Words, -Proof
            claim_in_context/6,         % +Sets, +Lexicon, +Context, +Words0, -Words, -Topic
            tidied/2                    % +Found, -Steps
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(grammar, [reading/4]).
:- use_module(mentions, [with_mentions/4]).
:- use_module(topic, [context_topic/5]).
:- use_module(queries, [answer//2]).
:- use_module(reading, [said//1]).
:- use_module(store, [column/4, column_trait/2, datum/5, record_set/4]).
:- use_module(truth, [both/3]).

/** <module> Proving a claim from records, or its denial

The claim is read against each set in every way that the grammar allows. It is settled only if all
the readings that can be settled agree.
*/

most_words(60).
most_readings(40).
most_inferences(1_500_000).
most_reads(24).

%!  record_proof(+Sets:list, +Lexicon, +Context:list, +Words:list, -Proof) is det.
%
%   Words are the claim's, and Context those of its headings and its question, as in words.pl.
%   Lexicon is as for with_mentions/4. Proof is proof(Truth, Steps), where Truth is `true`,
%   `false`, `open` if the claim was understood and the records do not settle it, or `unread`.
%   The steps are those of literals.pl and core/values/arithmetic.pl, and
%
%     | read(Record, Position, Label, Text) | A datum, with its record's name and its key |
%     | ordered(A, Order, B), counted(N)    | |
%     | extreme(Direction, Rank, Label)     | The first datum that was read has this rank |
%     | summary(Aggregate, Count, Value)    | Of so many values, too many to show |
%     | kind(Span)  | The records are assumed to be what these characters say |
%     | all_said    | A sum takes in all the amounts that some prose gives |

record_proof(Sets, Lexicon, Context, Plain, proof(Truth, Steps)) :-
    (   claim_in_context(Sets, Lexicon, Context, Plain, Words, Topic),
        clauses_proof(Sets, Topic, Words, Truth, Found)
    ->  tidied(Found, Steps)
    ;   Truth-Steps = unread-[]
    ).

%!  claim_in_context(+Sets:list, +Lexicon, +Context:list, +Words0:list, -Words:list, -Topic:dict)
%!      is semidet.
%
%   Words have their mentions. Fails if the claim is too long, or is about something else.

claim_in_context(Sets, Lexicon, Context0, Words0, Words, Topic) :-
    exclude(is_full_stop, Words0, Plain),
    length(Plain, Length),
    most_words(Most),
    Length =< Most,
    findall(Source, ( member(Set, Sets), record_set(Set, Source, _, _) ), All),
    sort(All, Sources),
    foldl(mentioned(Lexicon), Sources, Plain-Context0, Words-Context),
    context_topic(Sources, Lexicon, Context, Words, Topic).

mentioned(Lexicon, Source, Words0-Context0, Words-Context) :-
    maplist(with_mentions(Source, Lexicon), [Words0, Context0], [Words, Context]).

is_full_stop(w(Form, _, _, _)) :-
    memberchk(Form, ['.', !]).

% One false clause is enough, but only if the others are read too: they could hedge it.
clauses_proof(Sets, Topic, Words, Truth, Steps) :-
    (   clause_proof(Sets, Topic, Words, Truth, Steps)
    ->  true
    ;   append(First, Later, Words),
        First = [_, _|_],
        phrase(said(and), Later, Second),
        Second = [_, _|_],
        clause_proof(Sets, Topic, First, One, OfFirst),
        % What the first clause says of time or of "it" could reach the second.
        clauses_proof(Sets, Topic.put(subject, none), Second, Other, OfSecond)
    ->  both(One, Other, Truth),
        findall(Step, ( member(Truth-Own, [One-OfFirst, Other-OfSecond]), member(Step, Own) ),
                Steps)
    ).

clause_proof(Sets, Topic, Words, Truth, Steps) :-
    most_inferences(Limit),
    call_with_inference_limit(
        findall(Query, ( member(Set, Sets), reading(Set, Topic, Words, Query) ), All),
        Limit, Outcome),
    Outcome \== inference_limit_exceeded,
    sort(All, Queries),
    length(Queries, Count),
    most_readings(Most),
    Count =< Most,
    findall(Each-(Cost-Found),
            ( member(Query, Queries), once(phrase(answer(Query, Each), Found)), cost(Found, Cost) ),
            Answers),
    msort(Answers, Sorted),
    (   memberchk(true-_, Sorted),
        memberchk(false-_, Sorted)
    ->  Truth-Steps = open-[]
    ;   member(Own, [true, false, open]),
        memberchk(Own-(_-Shown), Sorted)
    ->  % "Team is the cheapest" may be said of the two that a question names.
        ( Own-Topic.others == false-true -> Truth-Steps = open-[] ; Truth-Steps = Own-Shown )
    ).

% The reading that assumes least is shown, and then the shortest.
cost(Steps, Assumed-Length) :-
    aggregate_all(count, ( member(kind(_), Steps) ; member(unit(_, _), Steps) ), Assumed),
    length(Steps, Length).

%!  tidied(+Found:list, -Steps:list) is det.
%
%   The steps of answer//2 as those of a proof: labelled, and not too many to read.

tidied(Found, Steps) :-
    list_to_set(Found, Distinct),
    most_reads(Most),
    within(Distinct, Most, Kept),
    maplist(labelled, Kept, Steps).

within([], _, []).
within([Step|Steps], Left, Kept) :-
    (   \+ ( Step = read(_, _, _, _) ; Step = ordered(_, _, _) ; Step = worked(times, _, _) )
    ->  Kept = [Step|Rest],
        Fewer = Left
    ;   succ(Fewer, Left)
    ->  Kept = [Step|Rest]
    ;   Kept-Fewer = Rest-0
    ),
    within(Steps, Fewer, Rest).

labelled(read(Record, At, Column, Text), read(Record, At, Label, Text)) :-
    !,
    column(Column, Set, _, _),
    findall(Name,
            (   once(( column(Key, Set, _, _), column_trait(Key, naming),
                       \+ column_trait(Key, time)
                     )),
                Key \== Column,
                datum(Record, Key, _, Name, _)
            ;   column(Key, Set, _, _),
                column_trait(Key, time),
                Key \== Column,
                datum(Record, Key, _, Name, _)
            ;   column_trait(Column, label(Name))
            ),
            Names),
    exclude(==(''), Names, Label).
labelled(extreme(Direction, Rank, Measure), extreme(Direction, Rank, Label)) :-
    !,
    (   Measure = field(_, Column), column_trait(Column, label(Label)), Label \== ''
    ->  true
    ;   Label = amount
    ).
labelled(Step, Step).

:- module(semsim_claim_talk,
          [ talk_clause/4,              % +Words, +Ending, -Reason, -Stance
            reported/3,                 % +Words, -Report, -Said
            is_opener/1,                % +Words
            attribution/4               % +Words, -Before, -Phrase, -After
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(words).

/** <module> Clauses and phrases that are about the conversation

A clause is talk if its subject is the writer, a source or the answer, and its verb is one of
telling, knowing or helping. Both must come before its first word of matter.
*/

%!  talk_clause(+Words:list, +Ending, -Reason:atom, -Stance) is semidet.
%
%   Ending is as for sentence_parts/3. Stance says what the clause does with its matter: it
%   `affirms` that there is such a thing, `withholds` that, or is silent(Topic), if it says that
%   the sources do not give Topic.

talk_clause(Words, Ending, Reason, Stance) :-
    talk_prefix(Words, Opening, Rest),
    once(( append(_, Talk, Opening), \+ ( Talk = [First|_], is_a(First, mark) ) )),
    talk(Words, Talk, Rest, Ending, Reason, Stance),
    !.

talk(_, _, _, request, 'a courtesy', affirms).
talk(_, _, _, question, 'a question', withholds).
talk(Words, Talk, _, _, 'about the sources', silent(Topic)) :-
    has(Talk, [denial]),
    subject(Words, Talk, Subject, Verb),
    (   Subject = source
    ->  has([Verb], [telling, holding])
    ;   Subject = writer
    ->  has(Talk, [finding]),
        names_source(Words)
    ;   Subject = there,
        has(Talk, [informing, source])
    ),
    once(append(_, [Verb|Topic], Words)).
% "The price is not given in the text."
talk(Words, _, _, _, 'about the sources', silent(Topic)) :-
    append(Topic, [Verb|After], Words),
    tag(Verb, 'VBN'),
    \+ has(After, [matter]),
    (   names_source(After)
    ->  has([Verb], [telling, holding, finding])
    ;   has([Verb], [lemma(mention), lemma(specify)])
    ),
    \+ head(Words, Verb, _),
    member(Denial, Topic),
    is_a(Denial, denial),
    head(Words, Denial, Denied),
    ( Denied == Verb ; is_subject(Denied), head(Words, Denied, Verb) ).
talk(Words, Talk, Rest, _, 'a refusal', withholds) :-
    has(Talk, [denial, inability]),
    \+ has(Talk, [lemma(think), lemma(believe), lemma(recommend), lemma(suggest), courteous]),
    (   subject(Words, Talk, Subject, _)
    ->  memberchk(Subject, [writer, it, reply])
    ;   Subject = none,
        Talk = [First|_],
        has([First], [denial, inability, lemma(can)])
    ),
    (   Subject == writer
    ->  has(Talk,
            [ telling, knowing, finding, helping, informing, lemma(give), lemma(provide),
              lemma(offer)
            ]),
        % "I did not find the keys" tells a story.
        \+ ( Rest \== [], member(Did, Talk), form(Did, did) )
    ;   has(Talk, [lemma(answer), lemma(determine), lemma(say), lemma(tell), informing]),
        ( Rest == [] ; has(Talk, [inability, lemma(possible), lemma(enough), lemma(can)]) )
    ).
talk(Words, Talk, Rest, Ending, 'an introduction', affirms) :-
    Talk = [First, Second|_],
    has([First], [lemma(here), lemma(below)]),
    is_a(Second, lemma(be)),
    ( Ending == lead ; Rest == [] ; has(Words, [reply, listed]) ).
talk(Words, Talk, Rest, _, 'a courtesy', affirms) :-
    (   subject(Words, Talk, writer, _)
    ->  (   Rest == []
        ;   has(Talk, [courteous]),
            \+ has(Talk, [lemma(to)])       % "I am happy to waive the fee" is a promise
        ;   has(Talk, [lemma(can), lemma(will), lemma(would), lemma(here), courteous]),
            has(Talk, [helping]),
            \+ ( member(Word, Rest), form(Word, no) )       % "at no cost" is a promise too
        )
    ;   Talk = [First|Others],
        ( is_a(First, lemma(please)) -> Others = [Opening|Later] ; Opening-Later = First-Others ),
        (   is_a(Opening, inviting)
        ->  has(Later, [asking, courteous])
        ;   is_a(Opening, courteous),
            \+ is_subject(Opening),
            ( form(Opening, let), Rest \== [] -> has(Later, [helping, telling, knowing]) ; true ),
            (   Later = [Next|_]
            ->  \+ ( form(Opening, thanks), form(Next, to) )
            ;   Rest == []
            )
        )
    ).
talk(_, [I, Verb, Next|_], _, _, 'a courtesy', withholds) :-
    form(I, i),
    form(Verb, understand),
    has([Next], [lemma(how), lemma(your)]).
talk(Words, [If, You|_], _, _, 'a courtesy', withholds) :-
    form(If, if),
    form(You, you),
    append(_, [Comma|Offer], Words),
    form(Comma, ','),
    has(Offer, [courteous, inviting]),
    \+ has(Offer, [matter]).
talk(Words, Talk, [], _, Reason, affirms) :-
    (   subject(Words, Talk, Subject, _)
    ->  (   Subject == source
        ;   memberchk(Subject, [reply, it]),
            ( names_source(Words) ; has(Words, [lemma(answer), lemma(summary)]) )
        ),
        \+ has(Words, [lemma(must), lemma(need), lemma(necessary), lemma(no), lemma(correct)]),
        Reason = 'about the sources'
    ;   has(Words, [courteous])
    ->  Reason = 'a courtesy'
    ;   \+ ( member(Verb, Words), is_finite(Verb) ),
        is_opener(Words),
        has(Words, [interjection, reply, source]),
        ( has(Words, [interjection]) -> Reason = 'a courtesy' ; Reason = 'an introduction' )
    ).
talk(Words, Talk, _, lead, 'an introduction', affirms) :-
    (   points_on(Words)
    ;   subject(Words, Talk, source, Verb),
        has([Verb], [telling, holding])
    ;   Talk = [Source, Label|_],           % "Passage 2 (pricing):"
        is_a(Source, source),
        is_a(Label, label),
        \+ ( member(Verb, Words), is_finite(Verb) )
    ).

% Not "The following drugs are safe:", which says something of each item.
points_on(Words) :-
    append(_, [Word|After], Words),
    is_a(Word, pointing),
    \+ ( After = [Next|_], ( tag(Next, 'CD') ; form(Next, the) ), \+ has(After, [reply, listed]) ),
    \+ ( form(Word, following), head(Words, Word, Noun), is_a(Noun, matter), relation(Word, amod) ),
    !.

%   subject(+Words, +Talk, ?Sort, -Verb): the first subject and its verb are both in Talk.

subject(Words, Talk, Sort, Verb) :-
    once(( member(Subject, Talk), is_subject(Subject) )),
    head(Talk, Subject, Verb),
    % Not the "you" of "Thanks, you're kind" or "Let me know if you need more".
    once(append(Before, [Subject|_], Talk)),
    \+ has(Before, [courteous, lemma(if)]),
    under(Words, Subject, Phrase),
    subject_sort(Words, Phrase, Subject, Found),
    Sort = Found.

subject_sort(Words, Phrase, Subject, Sort) :-
    (   form(Subject, i)
    ->  Sort = writer
    ;   relation(Subject, expl)
    ->  Sort = there
    ;   member(Noun, Phrase),
        ( Noun == Subject ; is_a(Subject, function) ; is_a(Subject, denial) ),
        is_source(Words, Noun)
    ->  Sort = source
    ;   has([Subject], [reply, content])
    ->  Sort = reply
    ;   has([Subject], [lemma(it), lemma(this), lemma(that)])
    ->  Sort = it
    ;   Sort = other
    ).

names_source(Words) :-
    member(Noun, Words),
    is_source(Words, Noun),
    !.

%!  reported(+Words:list, -Report:list, -Said:list) is semidet.
%
%   Words vouch for Said: "The text says that", "It is worth noting that", "The answer is".

reported(Words, Report, Said) :-
    talk_prefix(Words, Talk, Rest),
    append(Report, Later, Talk),
    last(Report, Last),
    append(Later, Rest, Said),
    Said = [Next|_],
    \+ has(Report, [denial]),
    \+ form(Next, that),
    vouches(Words, Talk, Report, Last, Said),
    \+ has([Next], [pointing]),
    !.

% The parser may take the verb of "Passage 3 states that" for a noun.
vouches(_, _, [First, Second, Verb|That], _, Said) :-
    (   is_a(First, source),
        is_a(Second, label)
    ;   form(First, the),
        is_a(Second, source),
        That \== []
    ),
    is_a(Verb, telling),
    tag(Verb, 'NNS'),
    ( That == [] ; That = [Word], form(Word, that) ),
    has(Said, [matter]).
vouches(Words, Talk, Report, Last, Said) :-
    form(Last, that),
    ( relation(Last, mark) -> true ; has(Report, [reminding]), include(is_finite, Said, [_|_]) ),
    \+ has(Report, [lemma(hope), lemma(if)]),
    (   has_subject(Report)
    ->  subject(Words, Talk, Sort, _),
        (   Sort == other
        ->  has(Report, [lemma(we), lemma(you)]),
            has(Report, [lemma(conclude), lemma(infer), lemma(see), lemma(know), lemma(note)])
        ;   Sort == it
        ->  (   has(Report, [lemma(worth), lemma(important), lemma(should), lemma(can)]),
                has(Report, [reminding, knowing, lemma(conclude)])
            ;   has(Report, [lemma(state), lemma(mention), lemma(note), lemma(suggest)])
            )
        ;   Sort == reply
        ->  has(Report, [lemma(answer), lemma(summary)])
        ;   has(Report, [telling, knowing, finding, courteous, lemma(provide)])
        )
    ;   has(Report, [reminding, courteous])
    ).
vouches(Words, Talk, Report, Verb, Said) :-
    subject(Words, Talk, Sort, Verb),
    (   Sort == reply
    ->  is_a(Verb, lemma(be)),
        once(( member(Subject, Talk), is_subject(Subject) )),
        is_a(Subject, lemma(answer)),
        memberchk(Subject, Report),
        \+ ( Said = [Next|_], tag(Next, 'VBN') ),
        ( has(Said, [matter]) ; \+ names_source(Said) )
    ;   has(Said, [matter]),
        (   Sort == source
        ->  has([Verb], [telling, lemma(provide), lemma(give), lemma(offer)]),
            \+ ( talk_prefix(Said, Object, _),
                 has(Object, [denial]),
                 ( has(Object, [informing]) ; \+ has_subject(Said) )
               )
        ;   Sort == writer,
            has([Verb], [lemma(think), lemma(believe)])
        )
    ).

has_subject(Words) :-
    member(Word, Words),
    is_subject(Word),
    !.

%!  is_opener(+Words:list) is semidet.
%
%   Words, before a comma or a colon, only lead in: "However", "In short", "To answer you".

is_opener(Words) :-
    \+ has(Words, [matter, denial, lemma(without), lemma(unlike), lemma(despite)]),
    (   has(Words, [connective, interjection, reply, lemma(i)])
    ->  \+ has(Words, [lemma(after), lemma(before), lemma(request), lemma(when)])
    ;   names_source(Words)
    ;   Words = [Word],
        is_a(Word, source)
    ),
    !.

%!  attribution(+Words:list, -Before:list, -Phrase:list, -After:list) is semidet.
%
%   Phrase says where a claim comes from: "according to passage 2", "as the text notes".

attribution(Words, Before, Phrase, After) :-
    append(Before, From, Words),
    attributing(Before, From),
    talk_prefix(From, Talk, _),
    findall(Start-Later, attributed(Words, From, Talk, Start, Later), Found),
    last(Found, Phrase-After),
    % "The fee is based on the documents provided" says what the fee rests on.
    \+ ( From = [First|_], form(First, based), last(Before, Last), is_a(Last, lemma(be)) ),
    !.

attributing(Before, [First, Second|_]) :-
    form(First, Form),
    (   memberchk(Form, [according, based, per])
    ;   memberchk(Form, [going, judging]),
        has([Second], [lemma(by), lemma(from)])
    ;   Form == as,
        has([Second], [telling, finding, source, lemma(per), lemma(the)])
    ;   relation(First, acl),               % "the steps outlined in passage 1"
        is_a(First, telling),
        form(Second, in),
        \+ has(Before, [denial])
    ),
    !.

attributed(Words, From, Talk, Phrase, After) :-
    append(Phrase, _, Talk),
    last(Phrase, Last),
    \+ ( member(Word, Phrase), has([Word], [mark, denial]), \+ is_a(Word, label) ),
    append(Phrase, After, From),
    once(( member(Noun, Phrase),
           (   is_source(Words, Noun)
           ;   form(Noun, Form), memberchk(Form, [information, data]), ends_here(After)
           )
         )),
    (   ends_here(After)
    ->  \+ ( member(Verb, Phrase), is_a(Verb, lemma(be)) )
    ;   \+ form(Last, and),
        ( Last == Noun ; is_a(Last, label), tag(Last, 'CD') ),
        After = [Next|_],
        \+ ( head(Words, Next, Head), memberchk(Head, Phrase) ),
        \+ has([Next], [label]),
        From = [First|_],
        \+ form(First, as)
    ).

ends_here([]).
ends_here([Next|_]) :-
    is_a(Next, mark),
    \+ is_a(Next, label).

:- module(semsim_context_subject,
          [ standing/3,                 % +Claim, +Statement, -Standing
            supplied_words/3,           % +Tokens, +Frames, -Positions
            document_subject/2,         % +Tokens, -Noun
            has_other_subject/3,        % +Claim, +Statement, +Stems
            make_claim/2,               % +Fields, -Claim
            make_statement/2            % +Fields, -Statement
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/2, member/2, subset/2, subtract/3]).
:- use_module(library(record)).
:- use_module('../../lexicon/headings', [document_noun/1]).
:- use_module(force, [has_marker/2]).
:- use_module(tokens, [stems/2, under/3]).

/** <module> What a statement is about, and so which claims it bears on

A statement holds of its frames: its headings, its row's other cells, its column, its question and
its speaker. The frames that could stand in one's place are its siblings. A claim that names a
sibling, and not the frame itself, is about another thing.

A frame is frame(Kind, Stems, Siblings), and each sibling is sibling(Stems, Parallel). Parallel is
`true` if something like the statement is said under that sibling too. Many headings are only
topics, which a claim may mention in passing. So a heading's sibling counts if it is parallel, or
if both are short names and the claim is of that sibling.
*/

%!  make_claim(+Fields:list, -Claim) is det.
%
%     | words    | Each is word(Class, Stems): `name`, `content` or `function`, with its synonyms |
%     | context  | The same for its own frames, its question and what its pronoun stands for |
%     | focus    | The stems of its subject, and of whom it is for |
%     | forms    | Its words as for has_marker/2 |
%     | statuses | The effects that make it only a quotation, as in frame_effects/4 |

%!  make_statement(+Fields:list, -Statement) is det.
%
%     | stems    | Those of its own words, and of the sentence that it leans on |
%     | owners   | The names to which it gives what is in the claim's focus |
%     | frames   | Each of Kind `heading`, `row`, `column` or `speaker` |
%     | heads    | For each other cell of its row, the stems of the cell and of its column's head |
%     | statuses | As for a claim, or `unticked`, `asked` or `heading` |
%     | notes    | The stems of the notes and conditions that limit it |

:- record claim(words, context, focus, forms, statuses).
:- record statement(stems, owners, frames, heads, statuses, notes).

%!  standing(+Claim, +Statement, -Standing:atom) is det.
%
%     | apart     | Statement is about another thing, or does not assert what Claim does |
%     | quoted    | Its words prove nothing, but a model may read them with their frames |
%     | evidence  | It may prove or disprove Claim |

standing(Claim, Statement, Standing) :-
    claim_statuses(Claim, OfClaim),
    statement_statuses(Statement, OfStatement),
    % A condition is read with its statement, so that the prover can weigh it.
    subtract(OfClaim, [condition], Claimed),
    (   meets_the_limits(Claim, Statement)
    ->  subtract(OfStatement, [condition], Stated)
    ;   Stated = OfStatement
    ),
    (   is_about_another(Claim, Statement)
    ->  Standing = apart
    ;   sort(Claimed, Same),
        sort(Stated, Same)
    ->  Standing = evidence
    ;   subtract(Stated, Claimed, Unmatched),
        forall(member(Status, Unmatched), admits(Claim, Statement, Status))
    ->  Standing = quoted
    ;   Standing = apart
    ).

admits(Claim, Statement, qualified) :-
    !,
    meets_the_limits(Claim, Statement).
admits(Claim, _, Status) :-
    claim_forms(Claim, Forms),
    has_marker(Forms, Status).

% The claim has some words of a long note, or half of those of a short one.
meets_the_limits(Claim, Statement) :-
    claim_words(Claim, Words),
    statement_notes(Statement, Notes),
    statement_stems(Statement, Own),
    subtract(Notes, Own, Added),
    include(is_named(Words), Added, Named),
    maplist(length, [Named, Added], [Count, Size]),
    Notes \== [],
    2*Count >= min(Size, 5).

is_about_another(Claim, Statement) :-
    claim_words(Claim, Own),
    claim_context(Claim, Context),
    append([Own, Context], Words),
    statement_frames(Statement, Frames),
    accounted_for(Words, Statement, Known),
    member(frame(Kind, Stems, Siblings), Frames),
    member(sibling(Other, Parallel), Siblings),
    statement_statuses(Statement, Statuses),
    ( memberchk(condition, Statuses) -> Sort = condition ; Sort = Kind ),
    naming_words(Claim, Sort, Parallel, Stems-Other, Naming),
    names_instead(Naming, Words, Known, Stems, Other),
    subtract(Stems, Other, Distinctive),
    \+ ( member(Word, Words), Word \= word(function, _), is_among(Distinctive, Word) ),
    \+ ( Distinctive \== [], are_all_named(Stems, Words) ).
% Under "Terra", "the battery" is the Terra's, and not one that is said to be another's.
is_about_another(Claim, Statement) :-
    claim_words(Claim, Own),
    claim_context(Claim, Context),
    claim_focus(Claim, Focus),
    include(is_name, Context, Meant),
    Meant \== [],
    \+ ( member(Word, Own), is_name(Word), is_among(Focus, Word) ),
    accounted_for(Own, Statement, Known),
    \+ ( member(Word, Meant), ( is_among(Known, Word) ; memberchk(Word, Own) ) ),
    statement_owners(Statement, Names),
    Names \== [],
    \+ ( member(Name, Names), is_named(Own, Name) ).

naming_words(Claim, Kind, Parallel, Stems-Other, Naming) :-
    claim_words(Claim, Own),
    claim_context(Claim, Context),
    claim_focus(Claim, Focus),
    (   Parallel == true
    ->  append([Own, Context], Naming)
    ;   memberchk(Kind, [row, column, condition])
    ->  include(is_name, Context, Names),
        append([Own, Names], Naming)
    ;   forall(member(Name, [Stems, Other]), ( length(Name, Size), Size =< 4 )),
        include(is_among(Focus), Own, Focused),
        include(is_name, Context, Names),
        ( Kind == speaker -> Naming = Focused ; append([Focused, Names], Naming) )
    ).

names_instead(Naming, Words, Known, Stems, Other) :-
    exclude(is_among(Known), Naming, Open),
    subtract(Other, Stems, Distinctive),
    (   Distinctive == []               % "Pro" beside "Pro Max"
    ->  Other \== [],
        \+ subset(Stems, Other),
        are_all_named(Other, Naming)
    ;   include(is_named(Open), Distinctive, Named),
        Named \== [],
        (   are_all_named(Other, Words)
        ;   member(Word, Open),
            is_among(Distinctive, Word),
            (   Word = word(name, _),
                \+ Distinctive = [_, _, _, _, _|_]
            ;   Word = word(content, _),
                maplist(length, [Named, Distinctive], [Count, Size]),
                2*Count >= Size
            )
        )
    ),
    !.

% The rest of a row accounts for a word only if the claim names that whole cell.
accounted_for(Words, Statement, Known) :-
    statement_stems(Statement, Own),
    statement_frames(Statement, Frames),
    statement_heads(Statement, Heads),
    findall(Stems,
            (   member(frame(Kind, Stems, _), Frames),
                Kind \== row
            ;   member(Cell-Head, Heads),
                Cell \== [],
                are_all_named(Cell, Words),
                member(Stems, [Cell, Head])
            ),
            Lists),
    append([Own|Lists], Known).

are_all_named(Stems, Words) :-
    forall(member(Stem, Stems), is_named(Words, Stem)).

is_named(Words, Stem) :-
    member(word(_, Stems), Words),
    memberchk(Stem, Stems),
    !.

is_among(Stems, word(_, Own)) :-
    member(Stem, Own),
    memberchk(Stem, Stems),
    !.

is_name(word(name, _)).

%!  supplied_words(+Tokens:list, +Frames:list(list(atom)), -Positions:list(integer)) is det.
%
%   These words of a claim only say whose its subject is, or where it holds, and they name one of
%   Frames in full. The statement's context supplies them, so the rest is what must be proved:
%   under "Terra", "the battery" is "the battery of the Terra". A token is as in tokens.pl.

supplied_words(Tokens, Frames, Positions) :-
    findall(Position,
            ( member(Frame, Frames),
              Frame \== [],
              once(( restriction(Tokens, Phrase), spells(Phrase, Frame) )),
              member(token(Position, _, _, _, _, _), Phrase)
            ),
            Found),
    sort(Found, Positions).

restriction(Tokens, Phrase) :-
    subject(Tokens, token(Subject, _, _, _, _, Verb)),
    (   findall(Token,
                ( member(Child, Tokens),
                  Child = token(_, _, _, _, Link, Subject),
                  memberchk(Link, [compound, nmod, amod, nummod]),
                  under(Tokens, Child, Token)
                ),
                Modifiers),
        append([Phrase, _], Modifiers)
    ;   member(Child, Tokens),
        Child = token(_, Form, _, _, Link, Head),
        (   Link-Head == poss-Subject
        ;   Link == prep,
            (   Head == Subject
            ->  memberchk(Form, [of, for, in, on, at, under, with])
            ;   Head == Verb,
                memberchk(Form, [for, in, on, under]),
                Child = token(0, _, _, _, _, _)
            )
        ),
        findall(Token, under(Tokens, Child, Token), Phrase),
        \+ ( member(token(_, Word, '', _, _, _), Phrase),
             \+ memberchk(Word, [Form, the, '\'s', '\'', -])
           )
    ).

%!  document_subject(+Tokens:list, -Noun:atom) is semidet.
%
%   A claim's subject is just "the warranty", or such a Noun. It is the unspoken agent of a
%   heading such as "Covered".

document_subject(Tokens, Noun) :-
    Tokens = [token(_, the, _, _, _, _), Subject|_],
    Subject = token(_, Noun, Stem, _, nsubj, _),
    document_noun(Stem).

%!  has_other_subject(+Claim:list, +Statement:list, +Stems:list(atom)) is semidet.
%
%   The tokens of Claim and of Statement say one thing of different subjects, and nothing in
%   Statement, or among the Stems of its context, could be the claim's subject. A model that reads
%   it beside a sentence on that subject takes the two for one description.

has_other_subject(Claim, Statement, Stems) :-
    subject_name(Claim, Kind, Meant),
    subject_name(Statement, Kind, Other),
    once(( member(token(Root, _, _, _, _, Root), Claim),
           member(token(_, _, Said, _, Relation, Root), Claim),
           memberchk(Relation, ['ROOT', acomp, attr, dobj]),
           Said \== '',
           memberchk(token(_, _, Said, _, _, _), Statement)
         )),
    \+ ( member(token(_, Form, Stem, _, _, _), Statement),
         ( memberchk(Stem, Meant) ; memberchk(Form, [he, she, it, they, him, her, them, his]) )
       ),
    \+ ( member(Stem, Stems), memberchk(Stem, Meant) ),
    \+ ( member(token(_, _, Stem, _, _, _), Claim), memberchk(Stem, Other) ).

% A name and a description may well be of one thing.
subject_name(Tokens, Kind, Stems) :-
    once(subject(Tokens, Subject)),
    Subject = token(Position, _, Noun, Tag, _, _),
    (   Tag == 'NNP'
    ->  Kind = name,
        findall(Stem, under(Tokens, Subject, token(_, _, Stem, 'NNP', _, _)), Found)
    ;   ( Tag == 'NNS' -> true ; memberchk(token(_, the, _, _, det, Position), Tokens) ),
        Kind-Found = description-[Noun]
    ),
    subtract(Found, [''], Stems),
    Stems \== [].

subject(Tokens, Subject) :-
    member(Subject, Tokens),
    Subject = token(_, _, _, _, Relation, Verb),
    memberchk(Relation, [nsubj, nsubjpass]),
    memberchk(token(Verb, _, _, _, _, Verb), Tokens).

spells(Phrase, Frame) :-
    stems(Phrase, Same),
    sort(Frame, Same).

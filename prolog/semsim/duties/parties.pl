:- module(semsim_duty_parties,
          [ definitions/2,              % +Words, -Definitions
            mentioned_roles/2,          % +Words, -Names
            parties/3                   % +Definitions, +Mentions, -Parties
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists),
              [append/2, append/3, last/2, list_to_set/2, member/2, reverse/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2]).
:- use_module('../lexicon/headings', [document_noun/1]).
:- use_module(nouns).
:- use_module(words).

/** <module> The parties of a document, and the names that lead to each

`Acme Holdings Ltd ("Supplier", "we")` is one party with three names. It goes by its defined term.
*/

%!  definitions(+Words:list, -Definitions:list) is det.
%
%   Words have their quotation marks. A definition is defined(Rank, Names), with any defined term
%   first. Rank is `principal` in a sentence that says whom the agreement is between.

definitions(Words, Definitions) :-
    ( member(Word, Words), form_in(Word, [between, among]) -> Rank = principal ; Rank = other ),
    findall(defined(Rank, Names),
            (   ( bracketed(Words, Terms, Name) ; spelt_out(Words, Terms, Name) ),
                is_of_party(Terms, Name),
                names(Terms, Name, Names)
            ),
            Defined),
    (   Defined = [_, _|_]
    ->  Definitions = Defined
    ;   findall(defined(principal, [Name]), named_as_party(Words, Name), Named),
        append(Defined, Named, Definitions)
    ).

% "This lease is between the Grower and the Packer", "the parties are Ann Roe and Acme Ltd".
named_as_party(Words, Name) :-
    once(( append(Before, Later, Words),
           noun_phrase(Later, First, [And|Others]),
           form(And, and),
           noun_phrase(Others, Second, After),
           forall(member(Phrase, [First, Second]), ( last(Phrase, Head), marked(Head, capital) )),
           are_parties(Before, After)
         )),
    member(Phrase, [First, Second]),
    ( Phrase = [The|Own], form(The, the) -> true ; Own = Phrase ),
    words_text(Own, Name).

are_parties(Before, After) :-
    (   last(Before, Link),
        member(Subject, Before),
        lemma(Subject, Lemma),
        ( form(Link, between), document_noun(Lemma) ; lemma(Link, be), Lemma == party ),
        \+ ( member(Other, Before),
             ( class(Other, modal) ; marked(Other, event), \+ is_document(Other) )
           )
    ;   Before == [],
        (   After = [Aside|_], class(Aside, aside(Said))
        ;   After = [Be|Said], lemma(Be, be)
        ),
        member(Party, Said),
        lemma(Party, party)
    ).

is_document(Word) :-
    lemma(Word, Lemma),
    document_noun(Lemma).

% Acme Ltd, a firm in Leeds (the "Supplier")
bracketed(Words, Terms, Name) :-
    append(Before, [Word|After], Words),
    (   class(Word, aside(Inner))
    ->  \+ ( member(Each, Inner), form_in(Each, [collectively, together, each, jointly]),
             \+ ( member(You, Inner), speaker([You], _) )
           ),
        terms(Inner, Terms)
    ;   form_in(Word, [hereinafter, hereafter]),
        quoted(After, [First|_]),
        Terms = [First]
    ),
    Terms = [_|_],
    reverse(Before, Back),
    description(Back, [], Description),
    (   proper_name(Description, Name)
    ->  true
    ;   last(Description, Pronoun), speaker([Pronoun], _)
    ->  Name = [Pronoun]
    ;   append(Start, Ending, Description),
        proper_name(Ending, Ending),
        \+ ( last(Start, For), form(For, for) )  % "anyone who works for Acme"
    ->  Name = Ending
    ;   Name = []
    ).

terms(Inner, Terms) :-
    (   Inner = [The, Role], form(The, the), marked(Role, capital), is_role(Role)
    ->  Terms = [[Role]]
    ;   quoted(Inner, Terms)
    ).

description([Word|Back], Later, Description) :-
    \+ form_in(Word, [between, among, with, by]),
    \+ class_in(Word, [item, colon, semicolon]),
    \+ ( class(Word, aside(Inner)), terms(Inner, [_|_]) ),
    \+ ( class(Word, quote), member(Other, Back), form_in(Other, [hereinafter, hereafter]) ),
    !,
    description(Back, [Word|Later], Description).
description([Word|Back], Later, Description) :-
    form(Word, with),
    Later = [Next|_],
    \+ marked(Next, capital),                   % "with its office at"
    !,
    description(Back, [Word|Later], Description).
description(_, Words, Description) :-
    trimmed(Words, Description).

% "We" and "us" mean Acme Ltd. / Landlord: Ann Roe
spelt_out(Words, Terms, Name) :-
    append(Before, [Verb|After], Words),
    (   defines(Verb, After)
    ->  since_last_definition(Before, Own),
        quoted(Own, Terms),
        Terms = [_|_],
        ( After = [To|Meant], class(To, to) -> true ; Meant = After )
    ;   class(Verb, colon),
        Before = [Role],
        is_role(Role),
        Terms-Meant = [[Role]]-After
    ),
    (   proper_name(Meant, Name)
    ->  true
    ;   Terms = [Term|_],                       % "you" means the Policyholder
        speaker(Term, _),
        noun_phrase(Meant, [The|Name], _),
        form(The, the),
        last(Name, Head),
        marked(Head, capital)
    ->  true
    ;   Name = []
    ).

since_last_definition(Words, Own) :-
    (   append(_, [Verb|Later], Words),
        defines(Verb, Later)
    ->  since_last_definition(Later, Own)
    ;   Own = Words
    ).

% "Means", "refers to", and the "are to" of "references to X are to Y".
defines(Verb, [Next|_]) :-
    lemma(Verb, Lemma),
    ( memberchk(Lemma, [mean, refer]) -> true ; Lemma == be, class(Next, to) ).

quoted(Words, Terms) :-
    (   append(_, [Open|Later], Words), class(Open, quote),
        append(Inner, [Close|Rest], Later), class(Close, quote)
    ->  trimmed(Inner, Term),
        ( Term = [The|Own], Own = [_|_], form(The, the) -> true ; Own = Term ),
        quoted(Rest, Others),
        ( Own == [] -> Terms = Others ; Terms = [Own|Others] )
    ;   Terms = []
    ).

% The capitalised words that Words start with, if they are the name of someone.
proper_name([First|Words], Name) :-
    (   form(First, the)
    ->  proper_name(Words, Name)
    ;   ( is_name_part(First) -> true ; Words = [Ending|_], is_firm_ending(Ending) ),
        \+ class(First, determiner),
        name_parts(Words, Parts),
        Name = [First|Parts],
        last(Name, Head),
        \+ is_document(Head),
        once(( Parts = [_|_] ; marked(First, name) ))
    ).

name_parts([Word|Words], [Word|Parts]) :-
    (   is_name_part(Word)
    ;   form_in(Word, [&, -]), Words = [Next|_], is_name_part(Next)
    ;   form(Word, ','), Words = [Next|_], is_firm_ending(Next)
    ),
    !,
    name_parts(Words, Parts).
name_parts(_, []).

is_name_part(Word) :-
    ( marked(Word, capital) ; is_firm_ending(Word) ),
    \+ class_in(Word, [coordinator, preposition, pronoun, modal, finite]),
    !.

is_of_party(Terms, Name) :-
    \+ ( member([Party], Terms), lemma(Party, party) ),
    (   member(Term, Terms), speaker(Term, _)
    ;   member(Term, Terms),
        last(Term, Head),
        \+ marked(Head, tag('NNPS')),
        (   is_role(Head)
        ;   Name = [_|_],
            (   marked(Head, animate)
            ;   speaker(Name, _)
            ;   last(Name, Ending), is_firm_ending(Ending)
            )
        )
    ),
    !.

speaker([Word], Speaker) :-
    form(Word, Form),
    memberchk(Form-Speaker,
              [ we-we, us-we, our-we, ours-we, you-you, your-you, yours-you, yourself-you, i-i,
                me-i, my-i
              ]).

names(Terms, Name, Names) :-
    findall(Text, ( member(Term, Terms), \+ speaker(Term, _), words_text(Term, Text) ), Own),
    findall(Text, ( \+ speaker(Name, _), short_name(Name, Short), words_text(Short, Text) ), Whole),
    findall(Speaker, ( member(Term, [Name|Terms]), speaker(Term, Speaker) ), Speakers),
    append([Own, Whole, Speakers], All),
    list_to_set(All, Names).

% "Acme Holdings Ltd" is also "Acme Holdings" and "Acme".
short_name([First|Words], [First|Words]).
short_name(Name, Short) :-
    append(Start, [Ending], Name),
    is_firm_ending(Ending),
    trimmed(Start, Bare),
    Bare = [First|_],
    ( Short = Bare ; marked(First, name), Short = [First] ).

%!  mentioned_roles(+Words:list, -Names:list) is det.
%
%   The words such as "Tenant", "you" and "we", one for each mention.

mentioned_roles(Words, Names) :-
    findall(Name,
            ( append(Before, [Word|Later], Words),
              (   speaker([Word], Name)
              ->  Name \== i
              ;   is_role(Word),
                  \+ lemma(Word, party),
                  \+ ( last(Before, Part), class(Part, noun), marked(Part, capital) ),
                  \+ is_firm_ending(Word),
                  \+ ( Later = [Next|_], class(Next, noun), marked(Next, capital) ),
                  words_text([Word], Name)
              )
            ),
            Names).

%!  parties(+Definitions:list, +Mentions:list(pair), -Parties) is det.
%
%   Mentions has Name-Weight for each spelling of a bearer or a role. Parties is
%   parties(Groups, Principals). Each group has a party's names, the chosen one first.
%   Principals are those that "each party" stands for, and [] if fewer than two are known.

parties(Definitions, Mentions, parties(Groups, Principals)) :-
    foldl(merged, Definitions, [], Backward),
    reverse(Backward, Defined),
    sort(2, @>=, Mentions, Commonest),
    findall(Key-(Name-Weight), ( member(Name-Weight, Commonest), chosen_key(Defined, Name, Key) ),
            Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, ByKey),
    findall(Spellings,
            ( member(_-Weighed, ByKey),
              pairs_keys(Weighed, Spellings),
              Spellings = [Name|_],
              \+ group_of(Defined, Name, _)
            ),
            Others),
    maplist(with_spellings(Mentions), Defined, Spelt),
    append(Spelt, Others, Groups),
    principals(Definitions, Defined, ByKey, Principals).

with_spellings(Mentions, Names, Spellings) :-
    findall(Name, ( member(Name-_, Mentions), group_of([Names], Name, _) ), Found),
    append(Names, Found, All),
    list_to_set(All, Spellings).

% Definitions that share a name are of one party.
merged(defined(_, Names), Groups0, [Group|Apart]) :-
    partition(shares_name(Names), Groups0, Same, Apart),
    append(Same, Earlier),
    append(Earlier, Names, All),
    findall(Name,
            ( append(Before, [Name|_], All), \+ ( member(Other, Before), same_name(Name, Other) ) ),
            Distinct),
    partition(is_speaker, Distinct, Speakers, Proper),
    append(Proper, Speakers, Group).

is_speaker(Name) :-
    memberchk(Name, [we, you, i]).

shares_name(Names, Group) :-
    member(Name, Names),
    group_of([Group], Name, _),
    !.

same_name(Name, Other) :-
    name_key(Name, Key),
    name_key(Other, Key).

% "Supervisors" are "a supervisor".
name_key(Name, Key) :-
    downcase_atom(Name, Lower),
    ( atom_concat(Singular, s, Lower) -> Key = Singular ; Key = Lower ).

group_of(Groups, Name, Group) :-
    member(Group, Groups),
    member(Other, Group),
    same_name(Name, Other),
    !.

chosen_key(Defined, Name, Key) :-
    ( group_of(Defined, Name, [Chosen|_]) -> true ; Chosen = Name ),
    name_key(Chosen, Key).

principals(Definitions, Defined, ByKey, Principals) :-
    findall(Chosen,
            ( member(defined(principal, [Name|_]), Definitions),
              group_of(Defined, Name, [Chosen|_])
            ),
            Named),
    list_to_set(Named, Between),
    findall(Total-Chosen,
            ( member(_-Spellings, ByKey),
              Spellings = [Name-_|_],
              could_be_principal(Name),
              ( group_of(Defined, Name, [Chosen|_]) -> true ; Chosen = Name ),
              findall(Weight, member(_-Weight, Spellings), Weights),
              sum_list(Weights, Total)
            ),
            Weighed),
    sort(1, @>=, Weighed, Ranked),
    findall(Name, member(_-Name, Ranked), Common),
    findall(Name, member([Name, _|_], Defined), Introduced),
    ( Introduced = [_, _] -> append([Between, Introduced], All) ; append(Between, Common, All) ),
    list_to_set(All, Distinct),
    (   Between = [_, _|_]
    ->  Principals = Between
    ;   Distinct = [First, Second|_]
    ->  Principals = [First, Second]
    ;   Principals = []
    ).

could_be_principal(Name) :-
    downcase_atom(Name, Lower),
    \+ sub_atom(Lower, _, _, _, party),
    \+ sub_atom(Lower, _, _, _, '\'s '),
    \+ sub_atom(Lower, _, _, 0, ers),
    \+ memberchk(Lower, [anyone, recipient, discloser, users, employees]).

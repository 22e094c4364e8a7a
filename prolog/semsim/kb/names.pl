:- module(semsim_kb_names,
          [ whole_names/3,              % +Sentence, +Literals, -Names
            party_synonyms/2,           % +Sentences, -Entries
            party_word/2,               % +Word, -Other
            same_name/2,                % +Name, +Other
            may_be_name/1               % +Word
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../core/literal', [concept/3]).
:- use_module('../knowledge/glossary', [rows_glossary/3]).
:- use_module(exports, [in_export/2]).
:- use_module(forms, [graded_form/2]).

/** <module> The names by which a pattern may ask for someone

A logic form has one literal for each word of "Acme Holdings Ltd", and knows nothing of "we".
*/

%!  whole_names(+Sentence, +Literals:list, -Names:list(pair)) is det.
%
%   X-Names for each name of several words among Literals, and for each mention of a party. The
%   first of Names is the one to answer with.

whole_names(Sentence, Facts, Names) :-
    graded_form(Sentence, form(_, Qualifiers)),
    findall(X-[Own|Others],
            ( member(Fact, Facts),
              concept(Fact, Word, X),
              (   memberchk(name(X, cue(Text, _, _)), Qualifiers),
                  sub_string(Text, _, _, _, " ")
              ->  \+ memberchk(compound(X), Qualifiers),
                  atom_string(Own, Text),
                  findall(Other, party_of(Sentence, Own, _, Other), Others)
              ;   findall(Party-Other, party_of(Sentence, Word, Party, Other), [Party-Name|Pairs]),
                  pairs_values([Party-Name|Pairs], Others),
                  ( Fact = o(_, _) -> Own = Party ; Own = Word )
              )
            ),
            Names).

party_of(Sentence, Name, Party, Other) :-
    ( is_list(Sentence) -> Sentence = [Id|_] ; Id = Sentence ),
    once(( user:party_name(Party, Known, Prefix), same_name(Name, Known), in_export(Prefix, Id) )),
    user:party_name(Party, Other, Prefix).

%!  party_synonyms(+Sentences:list, -Entries:list) is det.
%
%   The names of each party, as a glossary, for the documents that Sentences come from.

party_synonyms(Sentences, Entries) :-
    findall(Prefix,
            ( member(Sentence, Sentences),
              ( is_list(Sentence) -> member(Id, Sentence) ; Id = Sentence ),
              atom(Id),
              user:statement(Id, _, _),
              user:kb_export(Prefix, _),
              in_export(Prefix, Id)
            ),
            Found),
    sort(Found, Prefixes),
    findall(row(1, [Name, synonym, Party]),
            ( member(Prefix, Prefixes), user:party_name(Party, Name, Prefix), Name \== Party ),
            Rows),
    ( Rows == [] -> Entries = [] ; rows_glossary('the parties', Rows, Entries) ).

%!  party_word(+Word, -Other) is nondet.
%
%   Word and Other, in lower case, are in names of one party.

party_word(Word, Other) :-
    name_word(Party, Word),
    name_word(Party, Other).

name_word(Party, Word) :-
    user:party_name(Party, Name, _),
    downcase_atom(Name, Lower),
    atomic_list_concat(Words, ' ', Lower),
    member(Word, Words).

%!  same_name(+Name, +Other) is semidet.

same_name(Name, Other) :-
    downcase_atom(Name, Key),
    downcase_atom(Other, Key).

%!  may_be_name(+Word) is semidet.
%
%   The index of single words would not find all that answer to Word.

may_be_name(Word) :-
    (   \+ downcase_atom(Word, Word)
    ;   sub_atom(Word, _, _, _, ' ')
    ;   user:party_name(_, Name, _), same_name(Word, Name)
    ),
    !.

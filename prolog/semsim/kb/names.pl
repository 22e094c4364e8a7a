:- module(semsim_kb_names,
          [ whole_names/3,              % +Sentence, +Literals, -Names
            same_name/2,                % +Name, +Other
            may_be_name/1               % +Word
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../core/literal', [concept/3]).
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

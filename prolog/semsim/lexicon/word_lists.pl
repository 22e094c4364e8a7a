:- module(semsim_word_lists,
          [ word_facts/3                % +Fact, +Words, -Facts
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Lists of words, compiled to facts that are indexed by the word
*/

%!  word_facts(+Fact, +Words:list(atom), -Facts:list) is det.
%
%   Facts has Fact for each of Words, with the word as a new first argument. For term_expansion/2:
%   `words(direction(up), [say, tell])` gives `direction(say, up)` and `direction(tell, up)`.

word_facts(Fact, Words, Facts) :-
    Fact =.. [Name|Arguments],
    findall(Own, ( member(Word, Words), Own =.. [Name, Word|Arguments] ), Facts).

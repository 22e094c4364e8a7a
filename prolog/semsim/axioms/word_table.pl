:- module(semsim_word_table,
          [ table_facts/4               % +Table, +Concept, -Common, -Facts
          ]).
:- use_module(library(lists), [member/2]).
:- set_prolog_flag(optimise, true).

/** <module> What WordNet says about one word, read without loading WordNet

`semsim-prolog setup` writes the table, which is a hash table on disk. It opens
with one line of ten bytes for each bucket, which gives the bucket's place in
the file. A bucket is a list of word(Word, Common, [Kinds-Facts, ...]).
*/

%!  table_facts(+Table:atom, +Concept, -Common:boolean, -Facts) is det.
%
%   Common is true of the words that English uses most. Facts is
%
%       facts(Usual, Senses, Above, Heights, Parents, Entailed, Shades, Near,
%             Opposed, Derived, Antonyms)
%
%   Each is a list of numbered synsets, but the last two hold words, and Heights
%   says how far up each of Above is.
%
%   @error damaged_word_table(Table)

table_facts(Table, Concept, Common, Facts) :-
    Concept =.. [Kind, Word],
    atom_codes(Word, Codes),
    bucket_number(Codes, 0, Number),
    (   catch(setup_call_cleanup(open(Table, read, Stream, [encoding(utf8), bom(false)]),
                                 bucket(Stream, Number, Bucket),
                                 close(Stream)),
              error(_, _),
              fail),
        is_list(Bucket)
    ->  true
    ;   throw(error(damaged_word_table(Table), _))
    ),
    ( memberchk(word(Word, Common, Readings), Bucket) -> true ; Common-Readings = false-[] ),
    (   member(Kinds-Facts, Readings),
        memberchk(Kind, Kinds)
    ->  true
    ;   Facts = facts([], [], [], [], [], [], [], [], [], [], [])
    ).

bucket_number([], Number, Number).
bucket_number([Code|Codes], Number0, Number) :-
    Number1 is (Number0*131 + Code) mod 262139,
    bucket_number(Codes, Number1, Number).

bucket(Stream, Number, Bucket) :-
    Line is Number*10,
    seek(Stream, Line, bof, _),
    read_term(Stream, Place, []),
    seek(Stream, Place, bof, _),
    read_term(Stream, Bucket, []).

:- multifile prolog:error_message//1.

prolog:error_message(damaged_word_table(Table)) -->
    [ 'The table of word facts cannot be read from ~w. Run `semsim-prolog setup`.'-[Table] ].

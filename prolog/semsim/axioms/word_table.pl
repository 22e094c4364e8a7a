:- module(semsim_word_table,
          [ table_facts/4,              % +Table, +Concept, -Common, -Facts
            table_senses/3,             % +Table, +Concept, -Senses
            table_near/3,               % +Table, +Word, -Near
            table_first_sense/4,        % +Table, +Word, +Pos, -Synset
            table_synset/4,             % +Table, +Synset, -Words, -Pointers
            sense_data/3                % ?Name, +Sense, ?Value
          ]).
:- use_module(library(record)).
:- set_prolog_flag(optimise, true).

/** <module> What WordNet says about one word, read without loading WordNet

`semsim-prolog setup` writes the folder Table. Each of its files starts with an index, whose
ten-byte lines give the byte offset of each row. In synsets.txt a row is a synset. The other
files are hash tables of words: a row is a bucket, a list of word(Word, Common, [Kind-Offset, ...]),
and each Offset leads to the word's facts as one kind of concept.
*/

:- dynamic open_table/3.
:- volatile open_table/3.

%!  table_facts(+Table:atom, +Concept, -Common:boolean, -Facts) is det.
%
%   Common is true of the words that English uses most. Facts is
%
%       facts(Usual, Senses, Above, Heights, Parents, Entailed, Shades, Near,
%             Opposed, Derived, Antonyms)
%
%   Each is a list of numbered synsets, but the last two hold words, and Heights
%   says how far up each of Above is. Usual are the frequent senses, Parents the direct
%   hypernyms, Shades the similar-to adjectives, and Near the see-also links and the like.
%
%   @error damaged_word_table(Table)

table_facts(Table, Concept, Common, Facts) :-
    None = facts([], [], [], [], [], [], [], [], [], [], []),
    look_up(Table, '/words.txt', Concept, None, Common, Facts).

%!  table_senses(+Table:atom, +Concept, -Senses:list) is det.
%
%   Each is sense(Synset, Share, Tagged, Field, Frames, Above, Kin, Cues):
%
%     | Share  | The percentage of the word's uses that have this sense |
%     | Tagged | How often SemCor has this sense |
%     | Field  | WordNet's broad class, such as `motion`, or `name` for a named thing |
%     | Frames | What may follow a verb: `nothing`, `somebody`, `something`, `clause` |
%     | Above  | The synsets that it entails |
%     | Kin    | Its synonyms, and its head adjectives or verb hypernyms. Not for nouns |
%     | Cues   | Words of its definition that the other senses' lack |

table_senses(Table, Concept, Senses) :-
    look_up(Table, '/senses.txt', Concept, [], _, Senses).

%!  table_near(+Table:atom, +Word:atom, -Near:list) is det.
%
%   Each is [Other, Percentage]: a common word whose vector has this cosine with that of Word.

table_near(Table, Word, Near) :-
    look_up(Table, '/near.txt', n(Word), [], _, Near).

%!  sense_data(?Name, +Sense, ?Value) is nondet.

:- record sense(synset, share, tagged, field, frames, above, kin, cues).

%!  table_first_sense(+Table:atom, +Word:atom, +Pos, -Synset:integer) is semidet.
%
%   Synset is the commonest sense of Word as the part of speech `n`, `v`, `a` or `r`.

table_first_sense(Table, Word, Pos, Synset) :-
    ( memberchk(Pos, [a, r]) -> Kind = m ; Kind = Pos ),
    Concept =.. [Kind, Word],
    look_up(Table, '/first_senses.txt', Concept, [], _, Senses),
    memberchk(Pos-Synset, Senses).

%!  table_synset(+Table:atom, +Synset:integer, -Words:list, -Pointers:list(pair)) is det.
%
%   Pointers are `Link-Synset` for its hypernyms and then its hyponyms, instances included.

table_synset(Table, Synset, Words, Pointers) :-
    read_table(Table, '/synsets.txt', row(Synset, synset(Words, Pointers))).

look_up(Table, Name, Concept, Default, Common, Facts) :-
    Concept =.. [Kind, Word],
    atom_codes(Word, Codes),
    bucket_number(Codes, 0, Number),
    read_table(Table, Name, entry(Number, Word-Kind, Default, Found)),
    Found = Common-Facts.

% Calls Reader with the file's stream. It fails or throws only if the file is damaged.
read_table(Table, Name, Reader) :-
    (   catch(with_mutex(semsim_word_table, with_stream(Table, Name, Reader)), error(_, _), fail)
    ->  true
    ;   forall(retract(open_table(Table, Name, Broken)), close(Broken)),
        throw(error(damaged_word_table(Table), _))
    ).

with_stream(Table, Name, Reader) :-
    table_stream(Table, Name, Stream),
    call(Reader, Stream).

entry(Number, Word-Kind, Default, Common-Facts, Stream) :-
    row(Number, Bucket, Stream),
    is_list(Bucket),
    ( memberchk(word(Word, Common, Readings), Bucket) -> true ; Common-Readings = false-[] ),
    (   memberchk(Kind-Own, Readings)
    ->  term_at(Stream, Own, Facts),
        Facts \== end_of_file
    ;   Facts = Default
    ).

row(Number, Row, Stream) :-
    Line is Number*10,
    term_at(Stream, Line, Place),
    term_at(Stream, Place, Row).

term_at(Stream, Place, Term) :-
    seek(Stream, Place, bof, _),
    read_term(Stream, Term, []).

% Opening the file for each word would take as long as reading the word.
table_stream(Table, Name, Stream) :-
    (   open_table(Table, Name, Known)
    ->  Stream = Known
    ;   atom_concat(Table, Name, File),
        open(File, read, Stream, [encoding(utf8), bom(false)]),
        set_stream(Stream, buffer_size(1024)),
        set_stream(Stream, record_position(false)),     % else later warnings would cite this file
        assertz(open_table(Table, Name, Stream))
    ).

bucket_number([], Number, Number).
bucket_number([Code|Codes], Number0, Number) :-
    Number1 is (Number0*131 + Code) mod 262139,
    bucket_number(Codes, Number1, Number).

:- multifile prolog:error_message//1.

prolog:error_message(damaged_word_table(Table)) -->
    [ 'The table of word facts cannot be read from ~w. Run `semsim-prolog setup`.'-[Table] ].

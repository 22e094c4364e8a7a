:- module(semsim_cursor,
          [ text_cursor/3,              % +Written, +Graph, -Cursor
            next/3,                     % ?Word, +Cursor0, -Cursor
            keys/3,                     % ?Keys, +Cursor0, -Cursor
            skip_to/3,                  % +Offset, +Cursor0, -Cursor
            offset/2,                   % +Cursor, -Offset
            passed/3,                   % +Cursor0, +Cursor, -Range
            words_between/3,            % +Cursor0, +Cursor, -Words
            ahead/2,                    % +Cursor, -Words
            behind/2,                   % +Cursor, -Words
            sentence_ahead/2,           % +Cursor, -Words
            sentence_behind/2,          % +Cursor, -Words
            cursor_graph/2,             % +Cursor, -Graph
            word_data/3,                % ?Field, +Word, ?Value
            key/2,                      % +Word, ?Key
            key_in/2,                   % +Word, +Keys
            in_class/2,                 % +Word, +Class
            word_concept/2,             % +Word, ?Concept
            word_trait/2,               % +Word, ?Trait
            is_mark/1,                  % +Word
            is_capitalised/1,           % +Word
            is_number/1,                % +Word
            touches/2                   % +Word, +Next
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(record)).
:- use_module('../../align/graph', [graph_nodes/2, node_parts/5]).
:- use_module('../../align/spans', [place_span/3, sentence_places/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).

/** <module> A place between two words of a text as it was written

A formula leaves out marks, order and many small words. A cursor has them all, and each word
knows its node of the graph. The predicates that move a cursor can be used as grammar rules.
*/

%!  word_data(?Field, +Word, ?Value) is nondet.
%
%   The key is in lower case, with a contraction written out. The node is
%   node(X, Concept, Traits, Start-End), or `none`. All the words of a value have one node.

:- record word(key, text, start, end, node).

%!  text_cursor(+Written, +Graph, -Cursor) is det.
%
%   Cursor stands before the first word. Written is as for sentence_places/3.

text_cursor(Written, Graph, cursor([], Words, Graph)) :-
    Written = written(Text, _),
    sentence_places(Written, Graph, Places),
    graph_nodes(Graph, Variables),
    findall((Start-Longest)-node(X, Concept, Traits, Start-End),
            ( member(X, Variables),
              place_span(Places, X, span(_, Start, End)),
              Longest is -End,
              node_parts(Graph, X, Concept, _, Traits)
            ),
            Found),
    keysort(Found, Nodes),
    string_codes(Text, Codes),
    words(Codes, 0, Nodes, Words).

words([], _, _, []).
words([Code|Codes], At, Nodes0, Words) :-
    (   ( Code =< 0'\s ; Code == 0xA0 )
    ->  End is At + 1,
        words(Codes, End, Nodes0, Words)
    ;   once(token(Own, [Code|Codes], Rest)),
        length(Own, Length),
        End is At + Length,
        atom_codes(Text, Own),
        downcase_atom(Text, Lower),
        ( written_out(Lower, Rest, Key) -> true ; Key = Lower ),
        node_at(Nodes0, At, End, Nodes, Node),
        Words = [word(Key, Text, At, End, Node)|Later],
        words(Rest, End, Nodes, Later)
    ).

token(`and/or`) --> `and/or`, \+ letter(_).
token([C|`an`]), `not` --> [C], { memberchk(C, `cC`) }, `annot`, \+ letter(_).
token(Codes) --> clitic(Codes).
token([Code|Codes]) --> letter(Code), rest_of_word(Code, Codes).
token([Code]) --> [Code].

clitic([0'n, Mark, 0't]) --> `n`, apostrophe(Mark), `t`, \+ letter(_).
clitic([Mark|Ending]) -->
    apostrophe(Mark),
    { member(Ending, [`s`, `re`, `ll`, `ve`, `d`, `m`]) },
    Ending,
    \+ letter(_).

rest_of_word(_, [Code|Codes]) -->
    \+ clitic(_),
    letter(Code),
    !,
    rest_of_word(Code, Codes).
rest_of_word(Last, [Point, Digit|Codes]) -->
    [Point, Digit],
    { memberchk(Point, `.,`), between(0'0, 0'9, Last), between(0'0, 0'9, Digit) },
    !,
    rest_of_word(Digit, Codes).
rest_of_word(_, []) -->
    [].

% Unlike `alnum`, this class is the same in every locale.
letter(Code) --> [Code], { code_type(Code, prolog_identifier_continue) }.

apostrophe(Code) --> [Code], { memberchk(Code, [0'\', 0x2019]) }.

written_out(Stem, Rest, Key) :-
    memberchk(Stem-Key, [ca-can, wo-will, sha-shall]),
    clitic([0'n|_], Rest, _).
written_out(Text, _, Key) :-
    sub_atom(Text, Before, 1, After, '\u2019'),
    sub_atom(Text, 0, Before, _, Start),
    sub_atom(Text, _, After, 0, End),
    atomic_list_concat([Start, '\'', End], Plain),
    ( written_out(Plain, [], Key) -> true ; Key = Plain ).
written_out(Text, _, Key) :-
    memberchk(Text-Key,
              [ 'n\'t'-not, '\'re'-are, '\'ll'-will, '\'ve'-have, '\'m'-am, '\u2018'-'\'',
                '`'-'\'', '\u201C'-'"', '\u201D'-'"', '\u2010'-(-), '\u2011'-(-), '\u2013'-(-),
                '\u2014'-(-)
              ]).

node_at([], _, _, [], none).
node_at([First|Nodes0], Start, End, Nodes, Node) :-
    First = _-Found,
    Found = node(_, _, _, From-To),
    (   To =< Start
    ->  node_at(Nodes0, Start, End, Nodes, Node)
    ;   Nodes = [First|Nodes0],
        ( From < End -> Node = Found ; Node = none )
    ).

%!  next(?Word, ?Cursor0, ?Cursor) is semidet.
%!  keys(?Keys:list(atom), ?Cursor0, ?Cursor) is nondet.
%!  skip_to(+Offset:integer, +Cursor0, -Cursor) is det.
%
%   Move past one word, past words with these keys, or past those that start before Offset.

next(Word, cursor(Behind, [Word|Ahead], Graph), cursor([Word|Behind], Ahead, Graph)).

keys([], Cursor, Cursor).
keys([Key|Keys], Cursor0, Cursor) :-
    next(word(Key, _, _, _, _), Cursor0, Cursor1),
    keys(Keys, Cursor1, Cursor).

skip_to(Offset, Cursor0, Cursor) :-
    (   next(word(_, _, Start, _, _), Cursor0, Cursor1),
        Start < Offset
    ->  skip_to(Offset, Cursor1, Cursor)
    ;   Cursor = Cursor0
    ).

%!  offset(+Cursor, -Offset:integer) is det.
%!  passed(+Cursor0, +Cursor, -Range:pair) is det.
%
%   Where the next word starts, or the last one ends; and the characters between two cursors.

offset(cursor(Behind, Ahead, _), Offset) :-
    (   Ahead = [word(_, _, Offset, _, _)|_]
    ->  true
    ;   ( Behind = [word(_, _, _, Offset, _)|_] -> true ; Offset = 0 )
    ).

passed(Cursor0, cursor(Behind, _, _), Start-End) :-
    offset(Cursor0, Start),
    ( Behind = [word(_, _, _, Last, _)|_] -> End is max(Start, Last) ; End = Start ).

%!  words_between(+Cursor0, +Cursor, -Words:list) is det.

words_between(cursor(_, All, _), cursor(_, Rest, _), Words) :-
    once(append(Words, Rest, All)).

%!  ahead(+Cursor, -Words:list) is det.
%!  behind(+Cursor, -Words:list) is det.
%!  cursor_graph(+Cursor, -Graph) is det.
%
%   The nearest word comes first.

ahead(cursor(_, Words, _), Words).

behind(cursor(Words, _, _), Words).

cursor_graph(cursor(_, _, Graph), Graph).

%!  sentence_ahead(+Cursor, -Words:list) is det.
%!  sentence_behind(+Cursor, -Words:list) is det.
%
%   The words up to the next full stop, and since the last, both in reading order.

sentence_ahead(cursor(_, Ahead, _), Words) :-
    (   append(Words, [Stop|Later], Ahead),
        ends_sentence(Stop, Later)
    ->  true
    ;   Words = Ahead
    ).

sentence_behind(cursor(Behind, Ahead, _), Words) :-
    since_stop(Behind, Ahead, Reversed),
    reverse(Reversed, Words).

since_stop([], _, []).
since_stop([Word|Behind], Later, Words) :-
    (   ends_sentence(Word, Later)
    ->  Words = []
    ;   Words = [Word|Earlier],
        since_stop(Behind, [Word], Earlier)
    ).

ends_sentence(Stop, Later) :-
    key(Stop, '.'),
    ( Later = [Next|_] -> is_capitalised(Next), \+ touches(Stop, Next) ; true ).

%!  key(+Word, ?Key:atom) is semidet.
%!  key_in(+Word, +Keys:list(atom)) is semidet.
%!  in_class(+Word, +Class:atom) is semidet.
%!  word_concept(+Word, ?Concept) is semidet.
%!  word_trait(+Word, ?Trait) is semidet.
%!  is_mark(+Word) is semidet.
%!  is_capitalised(+Word) is semidet.
%!  is_number(+Word) is semidet.
%!  touches(+Word, +Next) is semidet.
%
%   Class is one of word_class/2. Two words touch if no space is between them.

key(word(Key, _, _, _, _), Key).

key_in(word(Key, _, _, _, _), Keys) :-
    memberchk(Key, Keys).

in_class(word(Key, _, _, _, _), Class) :-
    word_class(Class, Key),
    !.

word_concept(word(_, _, _, _, node(_, Concept, _, _)), Concept).

word_trait(word(_, _, _, _, node(_, _, Traits, _)), Trait) :-
    memberchk(Trait, Traits).

is_mark(word(Key, _, _, _, _)) :-
    atom_codes(Key, [Code]),
    \+ letter(_, [Code], _).

is_capitalised(word(_, Text, _, _, _)) :-
    string_code(1, Text, Code),
    Code \== 0'_,
    code_type(Code, prolog_var_start).

is_number(word(Key, _, _, _, _)) :-
    string_code(1, Key, Code),
    between(0'0, 0'9, Code).

touches(word(_, _, _, End, _), word(_, _, End, _, _)).

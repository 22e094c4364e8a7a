:- module(semsim_knowledge_store,
          [ store_knowledge/2,          % +Key, +Entries
            forget_knowledge/1,         % +Key
            stored_entry/2,             % +Key, ?Entry
            knowledge_within_reach/3,   % +Key, +Forms, -Entries
            phrases_within_reach/3,     % +Key, +Texts, -Entries
            implied_pieces/3            % +Key, +Form, -Pieces
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [clumped/2, member/2, nth1/3]).
:- use_module(library(ordsets), [ord_subset/2]).
:- use_module('../core/literal', [concept/3, form_literals/2]).
:- autoload('../core/spelling', [pieces/2, text_words/2]).
:- autoload(derive, [depth_bound/1]).
:- autoload(mention, [searchable/2, sentence_piece/2]).

/** <module> Keep a glossary and rules, indexed so that a pair meets only those it can use

The index only narrows the search. It ignores the order of a term's words and
a rule's relations, so it holds back nothing that derive/5 could apply.
*/

:- dynamic
    entry/3,                            % Position, Key, Entry
    filed/4,                            % RarestPiece, Key, Pieces, Name
    leads/4,                            % Name, Key, Position, NextNames
    quotes/4,                           % LongestWord, Key, Words, Position
    waits/5.                            % Name, Key, Position, Names, Concluded

%!  store_knowledge(+Key:atomic, +Entries:list) is det.
%
%   Entries, as derive/5 takes them, replace any that Key had.

store_knowledge(Key, Entries) :-
    forget_knowledge(Key),
    forall(nth1(Position, Entries, Entry), store_entry(Key, Position, Entry)),
    findall(Pieces, ( member(Entry, Entries), direction(Entry, Pieces, _) ), Listed),
    sort(Listed, Terms),
    findall(Piece, ( member(Pieces, Terms), member(Piece, Pieces) ), Used),
    msort(Used, Sorted),
    clumped(Sorted, Pairs),
    dict_pairs(Counts, counts, Pairs),
    forall(member(Pieces, Terms), file_term(Key, Counts, Pieces)).

store_entry(Key, Position, Entry) :-
    assertz(entry(Position, Key, Entry)),
    (   Entry = rule(Conclusions, Conditions, _, _)
    ->  include(has_a_word, Conclusions, Concluded),
        findall(Name, concept_name(Conditions, Name), Names),
        ( Names = [First|_] -> true ; First = '' ),     % '' is in every search
        assertz(waits(First, Key, Position, Names, Concluded))
    ;   Entry = phrases(_, First, Second, _, _)
    ->  words_of([First, Second], Words),
        aggregate_all(max(Length, Word), ( member(Word, Words), atom_length(Word, Length) ),
                      max(_, Longest)),
        assertz(quotes(Longest, Key, Words, Position))
    ;   Entry = signature(_, _, _)
    ->  assertz(waits('', Key, Position, [], []))
    ;   forall(direction(Entry, Pieces, Next),
               ( maplist(term_name, [Pieces|Next], [Name|Names]),
                 assertz(leads(Name, Key, Position, Names))
               ))
    ).

direction(glossary(Relation, term(Term, _), term(Other, _), _, _), From, Next) :-
    (   From = Term,
        ( Relation == opposite -> Next = [] ; Next = [Other] )
    ;   Relation == synonym,
        From-Next = Other-[Term]
    ).

file_term(Key, Counts, Pieces) :-
    findall(Count-Piece, ( member(Piece, Pieces), get_dict(Piece, Counts, Count) ), Counted),
    keysort(Counted, [_-Rarest|_]),
    term_name(Pieces, Name),
    assertz(filed(Rarest, Key, Pieces, Name)).

has_a_word(Literal) :-
    concept(Literal, Word, _),
    atomic(Word).

concept_name(Literals, Name) :-
    member(Literal, Literals),
    has_a_word(Literal),
    arg(1, Literal, Word),
    pieces(Word, Pieces),
    term_name(Pieces, Name).

term_name(Pieces, Name) :-
    atomic_list_concat(Pieces, '_', Name).

%!  forget_knowledge(+Key) is det.

forget_knowledge(Key) :-
    retractall(entry(_, Key, _)),
    retractall(filed(_, Key, _, _)),
    retractall(leads(_, Key, _, _)),
    retractall(quotes(_, Key, _, _)),
    retractall(waits(_, Key, _, _, _)).

%!  stored_entry(+Key, ?Entry) is nondet.

stored_entry(Key, Entry) :-
    entry(_, Key, Entry).

%!  knowledge_within_reach(+Key, +Forms:list, -Entries:list) is det.
%
%   The entries that the words of Forms can trigger, in their files' order.

knowledge_within_reach(Key, Forms, Entries) :-
    (   entry(1, Key, _)
    ->  reached(Key, Forms, entry(Position), Position, Positions),
        findall(Entry, ( member(Each, Positions), entry(Each, Key, Entry) ), Entries)
    ;   Entries = []
    ).

%!  phrases_within_reach(+Key, +Texts:list, -Entries:list) is det.
%
%   The rules between phrases whose words are all in Texts.

phrases_within_reach(Key, Texts, Entries) :-
    (   quotes(_, Key, _, _)
    ->  words_of(Texts, Said),
        findall(Entry,
                ( member(Word, Said),
                  quotes(Word, Key, Words, Position),
                  ord_subset(Words, Said),
                  entry(Position, Key, Entry)
                ),
                Entries)
    ;   Entries = []
    ).

words_of(Texts, Words) :-
    findall(Word, ( member(Text, Texts), text_words(Text, Own), member(Word, Own) ), Found),
    sort(Found, Words).

%!  implied_pieces(+Key, +Form, -Pieces:list(atom)) is det.
%
%   The pieces of the words that the entries may add to Form.

implied_pieces(Key, Form, Pieces) :-
    reached(Key, [Form], term(Name), Name, Names),
    findall(Piece, form_piece([Form], Piece), Own),
    findall(Piece,
            ( member(Each, Names), pieces(Each, Parts), member(Piece, Parts),
              \+ memberchk(Piece, Own)
            ),
            Found),
    sort(Found, Pieces).

form_piece(Forms, Piece) :-
    member(Form, Forms),
    searchable(Form, Sentence),
    sentence_piece(Sentence, Piece).

% Seen is the set of each piece(_), term(_) and entry(_) that has been reached.
reached(Key, Forms, Wanted, Template, Sorted) :-
    depth_bound(Depth),
    setup_call_cleanup(trie_new(Seen),
                       ( add(Seen, term('')),
                         spread(Forms, Depth, Key, Seen),
                         findall(Template, trie_gen(Seen, Wanted), Found)
                       ),
                       trie_destroy(Seen)),
    sort(Found, Sorted).

% Follow the glossary as far as it goes, and then apply one round of the rules.
spread(Forms, Left, Key, Seen) :-
    forall(form_piece(Forms, Piece), add(Seen, piece(Piece))),
    forall(( member(Form, Forms), form_literals(Form, Literals), concept_name(Literals, Name) ),
           follow(Key, Seen, Name)),
    findall(Name, spelt_term(Key, Seen, Name), Names),
    forall(member(Name, Names), follow(Key, Seen, Name)),
    findall(Position-Concluded, ready_rule(Key, Seen, Position, Concluded), Ready),
    findall(Concluded,
            ( member(Position-Concluded, Ready), trie_insert(Seen, entry(Position)) ),
            New),
    (   New \== [], Left >= 0
    ->  Fewer is Left - 1,
        spread(New, Fewer, Key, Seen)
    ;   true
    ).

spelt_term(Key, Seen, Name) :-
    trie_gen(Seen, piece(Rarest)),
    filed(Rarest, Key, Pieces, Name),
    forall(member(Piece, Pieces), trie_lookup(Seen, piece(Piece), _)).

ready_rule(Key, Seen, Position, Concluded) :-
    trie_gen(Seen, term(First)),
    waits(First, Key, Position, Names, Concluded),
    forall(member(Name, Names), trie_lookup(Seen, term(Name), _)).

follow(Key, Seen, Name) :-
    forall(( trie_insert(Seen, term(Name)), leads(Name, Key, Position, Names) ),
           ( add(Seen, entry(Position)),
             forall(member(Next, Names), follow(Key, Seen, Next))
           )).

add(Seen, Item) :-
    ignore(trie_insert(Seen, Item)).

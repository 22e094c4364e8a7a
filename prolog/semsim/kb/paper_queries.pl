:- module(semsim_paper_queries,
          [ prove/3,                    % +From, +To, -Proof
            prove/4,                    % +From, +To, -Proof, +Options
            similarity/3,               % +A, +B, -Score
            similarity/4,               % +A, +B, -Score, +Options
            both_ways/5,                % +A, +B, +Options, -Score, -Warnings
            explain/2,                  % +A, +B
            explain/3                   % +A, +B, +Options
          ]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/3]).
:- use_module(lexical_chains, [known_chains/4]).
:- use_module('../paper/direction', [direction/5, prove_direction/6]).
:- use_module('../render/paper_lines', [pair_lines/6]).
:- use_module(exports, [kb_form/2, kb_mode/1, kb_text/2, same_export/2]).
:- use_module('../core/literal', [form_literals/2]).
:- use_module(session_knowledge, [loaded_knowledge/2]).
:- use_module('../paper/proof', [mean_score/3]).
:- use_module('../render/wording', [print_warnings/1]).
:- use_module(wordnet_store, [word_table/1]).

/** <module> Prove, score and explain sentences with the paper's prover

A sentence is an id in a knowledge base, or a list of literals. These
predicates gather the axioms that refute/5 needs: chains, and what the loaded
glossaries and rules derive.
*/

%!  prove(+From, +To, -Proof) is det.
%!  prove(+From, +To, -Proof, +Options:list) is det.
%
%   Proof, as for refute/5, proves as much as possible of To from From. Options
%   are refute/5's, and `mode(Mode)`: `basic`, `semrels` or, by default, `full`.
%
%   Sentences of one export have their chains in it. Others need WordNet, and
%   without it Proof has the warning `no_wordnet`.
%
%   ```
%   ?- prove([n(poodle,x1)], [n(dog,x1)], proof(Score, Steps, _)).
%   Score = 1.0,
%   Steps = [resolved(n(dog,x1), n(dog,x1), chain(n(poodle,x1), [hypernym]))].
%   ```

prove(From, To, Proof) :-
    prove(From, To, Proof, []).

prove(From, To, Proof, Options) :-
    proof(From, To, Options, _, _, Found),
    Proof = Found.

%!  similarity(+A, +B, -Score:float) is det.
%!  similarity(+A, +B, -Score:float, +Options:list) is det.
%
%   The mean score of the proofs in both directions, from 0 to 1. Options are
%   prove/4's. The proofs' warnings are printed.

similarity(A, B, Score) :-
    similarity(A, B, Score, []).

similarity(A, B, Score, Options) :-
    both_ways(A, B, Options, Mean, Warnings),
    print_warnings(Warnings),
    Score = Mean.

%!  both_ways(+A, +B, +Options:list, -Score:float, -Warnings:list) is det.
%
%   As similarity/4, but returns the warnings.

both_ways(A, B, Options, Score, Warnings) :-
    prove(A, B, AToB, Options),
    prove(B, A, BToA, Options),
    mean_score(AToB, BToA, Score),
    AToB = proof(_, _, Forward),
    BToA = proof(_, _, Backward),
    append(Forward, Backward, Warnings).

%!  explain(+A, +B) is det.
%!  explain(+A, +B, +Options:list) is det.
%
%   Print both proofs as `semsim-prolog prove` does. Options are prove/4's.

explain(A, B) :-
    explain(A, B, []).

explain(A, B, Options) :-
    proof(A, B, Options, LiteralsA, LiteralsB, AToB),
    prove(B, A, BToA, Options),
    kb_text(A, TextA),
    kb_text(B, TextB),
    option(mode(Mode), Options, full),
    pair_lines(Mode, TextA-LiteralsA, TextB-LiteralsB, AToB, BToA, Lines),
    forall(member(Line, Lines), writeln(Line)).

proof(From, To, Options, Facts, Goal, proof(Score, Steps, Warnings)) :-
    must_be(list, Options),
    forall(member(Option, Options), check_option(Option)),
    option(mode(Mode), Options, full),
    kb_form(From, FromForm),
    kb_form(To, ToForm),
    form_literals(FromForm, AllFacts),
    form_literals(ToForm, WholeGoal),
    reach(From, To, Reach, Missing),
    known_chains(Reach, AllFacts, WholeGoal, Chains),
    loaded_knowledge([FromForm, ToForm], Knowledge),
    direction(FromForm, ToForm, Chains, Knowledge, Direction),
    prove_direction(Direction, Mode, Facts, Goal, proof(Score, Steps, Limits), Options),
    append(Missing, Limits, Warnings).

reach(From, To, Reach, Missing) :-
    (   same_export(From, To)
    ->  Reach-Missing = kb-[]
    ;   word_table(Table),
        exists_directory(Table)
    ->  Reach-Missing = wordnet(Table)-[]
    ;   Reach-Missing = kb-[no_wordnet]
    ).

check_option(Option) :-
    (   Option = mode(Mode)
    ->  kb_mode(Mode)
    ;   Option = cascade(Cascade)
    ->  must_be(boolean, Cascade)
    ;   Option = inference_limit(Limit)
    ->  must_be(positive_integer, Limit)
    ;   domain_error(proof_option, Option)
    ).

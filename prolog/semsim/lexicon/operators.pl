:- module(semsim_operators,
          [ lexical_entry/3,            % ?Word, ?Kind, ?Meaning
            operator/2,                 % ?Word, ?Meaning
            adverb_operator/1,          % +Word
            determiner/2,               % ?Word, ?Meaning
            subordinator/3,             % +Word, +Tense, -Meaning
            conjunction/2,              % ?Word, ?Meaning
            under_its_not/1,            % ?Word
            modal_tense/2,              % ?Word, ?Tense
            denied_preposition/2,       % ?Word, ?Preposition
            monotonicity/2,             % ?Sense, ?Directions
            assertion/2,                % ?Sense, ?Assertions
            dual/2,                     % ?Sense, ?Dual
            at_least_as_strong/2,       % +Sense, +Other
            converse_senses/2,          % ?Sense, ?Converse
            admits_a_little/1,          % ?Sense
            follows_from_fact/1,        % ?Sense
            sense_force/3               % ?Sense, ?Scale, ?Level
          ]).

/** <module> What function words do

A word's meaning is a list of steps, the outermost first. A step is `not`, a list
of the senses that the word may have, or `cue` where the word says something more
that only the same word can prove. A word that is not here gets no signature, so
nothing under it can be added, dropped or asserted.

To add an operator, list it here with its part of speech and its meaning, and join
the parts of a phrase with "_". Python learns of it through word_classes.pl. A new
sense also needs its monotonicity, and says what it asserts if it asserts anything.
*/

:- discontiguous lexical_entry/3, operator/2, determiner/2, subordinator/2, conjunction/2.

%!  lexical_entry(?Word, ?Kind, ?Meaning) is nondet.
%
%   Word is listed below. Kind is Predicate(PartOfSpeech), such as operator(modal). The
%   part of speech `other` is for names that Python gives to a construction.
%   A Meaning of opaque(_) has no signature: only the same word proves such a word.

term_expansion(words(Kind, Words, Meaning), Clauses) :-
    findall(Clause,
            ( lists:member(Word, Words), clause_for(Kind, Word, Meaning, Clause) ),
            Clauses).

clause_for(Kind, Word, Meaning, lexical_entry(Word, Kind, Meaning)) :-
    compound(Kind).
clause_for(Kind, Word, Meaning, Clause) :-
    Meaning \= opaque(_),
    functor(Kind, Name, _),
    Clause =.. [Name, Word, Meaning].

%!  operator(?Word, ?Meaning:list) is nondet.
%
%   Word stands over the rest of its clause or phrase.

words(operator(modal), [must, shall, need], [[obliged]]).
words(operator(modal), [should, ought], [[advised]]).
words(operator(modal), [can, ca], [[able, permitted]]).
words(operator(modal), [may], [[permitted, perhaps]]).
words(operator(modal), [could], [[able, perhaps]]).
words(operator(modal), [might], [[perhaps]]).
words(operator(modal), [would, '\'d'], [[would]]).

words(operator(adverb), [not, never, nor, neither], [not]).
words(operator(adverb), [no_longer, anything_but], [cue, not]).
words(operator(adverb), [not_only], []).
words(operator(adverb), [hardly, scarcely], [not, [appreciably]]).
words(operator(adverb), [barely], [[barely]]).
words(operator(adverb), [almost, nearly], [[almost]]).
words(operator(adverb), [necessarily], [[obliged]]).
words(operator(adverb), [optionally], [[permitted]]).
words(operator(adverb), [possibly, perhaps, maybe, potentially], [[perhaps]]).
words(operator(adverb), [probably, likely, presumably], [[probable]]).
words(operator(adverb), [certainly, definitely, surely, undoubtedly], [[certain]]).
words(operator(adverb), [formerly], [[formerly]]).
words(operator(adverb), [always, invariably], [[always]]).
words(operator(adverb), [usually, normally, generally, typically], [[usually]]).
words(operator(adverb), [often, frequently, regularly, commonly], [[often]]).
words(operator(adverb), [sometimes, occasionally], [[sometimes]]).
words(operator(adverb), [rarely, seldom, infrequently], [not, [often]]).
words(operator(adverb), [allegedly, reportedly, supposedly, purportedly], [[reportedly]]).
words(operator(adverb), [apparently, seemingly], [[apparently]]).
words(operator(adverb), [hopefully], [[hopefully]]).
words(operator(adverb), [only, solely, merely, exclusively], [[only]]).

words(operator(adjective), [necessary], [[obliged]]).
words(operator(adjective), [advisable], [[advised]]).
words(operator(adjective), [possible], [[permitted, perhaps]]).
words(operator(adjective), [optional], [[permitted]]).
words(operator(adjective), [probable], [[probable]]).

words(operator(preposition),
      [without, free_of, free_from, devoid_of, absent_from, missing_from], [not]).
words(operator(preposition), [instead_of, rather_than], [cue, not]).
words(operator(preposition), [unlike], opaque(contrast)).

words(operator(other), [no, lack, have_yet_to], [not]).
words(operator(other), [far_from], [cue, not]).
words(operator(other), [only_then], [cue]).
words(operator(other), [yes], []).
words(operator(other), [have_to], [[obliged]]).
words(operator(other), [use_to], [[formerly]]).
words(operator(other), [be_that, be_to, be_ing], [[content]]).
words(operator(other), [question], [[question]]).
words(operator(other), [order], [[order]]).
words(operator(other), [condition], [[condition]]).
words(operator(other), [consequence], [[consequence]]).

operator(Word, [[except]]) :-
    subordinator(Word, excepting).

%!  adverb_operator(+Word) is semidet.
%
%   As an adverb, Word is an operator and no concept.

adverb_operator(Word) :-
    operator(Word, _),
    \+ memberchk(Word, [yes, no, question, order, condition, consequence]),
    !.

%!  under_its_not(?Word) is nondet.
%
%   "Cannot" denies the possibility, whereas "must not" demands the denial.

under_its_not(can).
under_its_not(ca).
under_its_not(could).
under_its_not(may).
under_its_not(need).

%!  modal_tense(?Word, ?Tense) is nondet.
%
%   The modal Word puts its clause in Tense. The other modals leave the time open.

words(modal_tense, [will, wo, '\'ll'], future).
words(modal_tense, [must, can, ca, may], present).

%!  denied_preposition(?Word:atom, ?Preposition:atom) is nondet.
%
%   Word denies Preposition of its object.

words(denied_preposition, [without, free_of, free_from, devoid_of], with).
words(denied_preposition, [absent_from, missing_from], in).

%!  determiner(?Word, ?Meaning) is nondet.
%
%   Meaning is `some`, `any`, `no`, a sense, or not(Sense). A noun quantifies only before "of".

words(determiner(determiner), [some, either], some).
words(determiner(determiner), [any], any).
words(determiner(determiner), [no, neither, none], no).
words(determiner(determiner), [all, every, each, both], every).
words(determiner(determiner),
      [almost_all, almost_every, nearly_all, nearly_every, virtually_all], almost_all).
words(determiner(determiner), [most], most).
words(determiner(determiner), [many, much], many).
words(determiner(determiner), [several, a_few], several).
words(determiner(determiner), [a_little], a_little).
words(determiner(determiner), [few], not(numerous)).
words(determiner(determiner),
      [very_few, very_little, hardly_any, almost_no, nearly_no], not(appreciable)).

words(determiner(adjective), [zero], no).
words(determiner(adjective), [numerous], many).
words(determiner(adjective), [various], several).
words(determiner(adjective), [little], not(numerous)).

words(determiner(noun), [majority], most).
words(determiner(noun), [lot, lots, plenty], many).
words(determiner(noun), [couple], several).

words(determiner(other), [only], only).

%!  subordinator(+Word, +Tense, -Meaning) is semidet.
%
%   Word joins a clause in Tense to the main one. Meaning is a sense, `and`, or
%   denying(Sense) where it denies its own clause.

subordinator(Word, Tense, Meaning) :-
    subordinator(Word, Listed),
    !,
    (   Listed = time(Sense)
    ->  ( Tense == past -> Meaning = then(Sense) ; Meaning = at(Sense) )
    ;   Listed == precaution
    ->  ( Tense == past -> Meaning = regardless ; Meaning = if )
    ;   Meaning = Listed
    ).

words(subordinator(conjunction), [when, once, as_soon_as], time(when)).
words(subordinator(conjunction), [while], time(while)).
words(subordinator(conjunction), [until, till], time(until)).
words(subordinator(conjunction), [before], time(before)).
words(subordinator(conjunction), [after], time(after)).
words(subordinator(conjunction), [as], then(while)).    % a time or a reason, and a fact either way
words(subordinator(conjunction),
      [ if, whenever, provided_that, providing_that, assuming_that, as_long_as, so_long_as,
        on_condition_that, on_the_condition_that, in_the_event_that
      ], if).
words(subordinator(conjunction), [in_case], precaution).
words(subordinator(conjunction), [unless], denying(if)).
words(subordinator(conjunction), [only_if, only_when], only_if).
words(subordinator(conjunction), [because, since, now_that, given_that], because).
words(subordinator(conjunction), [although, though, even_though, whereas], and).
words(subordinator(conjunction), [whether_or_not, even_if], regardless).
words(subordinator(conjunction), [so, so_that], so).
words(subordinator(conjunction), [where], where).
words(subordinator(conjunction), [if_and_only_if], opaque(condition)).
words(subordinator(conjunction), [as_if, as_though], opaque(manner)).
words(subordinator(conjunction), [whether], opaque(question)).

words(subordinator(participle), [provided, assuming, supposing], if).

words(subordinator(preposition), [in_the_event_of, in_case_of], if).
words(subordinator(preposition),
      [subject_to, conditional_on, conditional_upon, contingent_on, contingent_upon],
      opaque(condition)).
words(subordinator(conjunction), [insofar_as], opaque(condition)).
words(subordinator(preposition), [according_to], according_to).
words(subordinator(preposition),
      [ except, except_for, excluding, barring, apart_from, aside_from, other_than,
        with_the_exception_of
      ], excepting).

% These stand in the later clause, and the structure puts them over the earlier one.
words(subordinator(adverb),
      [ therefore, thus, hence, consequently, accordingly, as_a_result, as_a_consequence,
        in_consequence, for_this_reason, for_that_reason
      ], because).
words(subordinator(adverb), [alternatively], alternatively).
words(subordinator(other), [and_so], because).

%!  conjunction(?Word, ?Meaning) is nondet.

words(conjunction(coordinator), [and, but, yet], and).
words(conjunction(coordinator), [or, 'and/or'], or).
words(conjunction(coordinator), [nor], nor).
words(conjunction(other), [plus, that_is], and).
words(conjunction(other), [choice], or).

%!  monotonicity(?Sense, ?Directions:list) is nondet.
%
%   For each argument, whether a wider one follows (`up`), a narrower one
%   (`down`), or neither (`none`).

words(monotonicity,
      [ obliged, advised, permitted, able, unavoidable, perhaps, probable, certain, would,
        formerly, always, usually, often, sometimes, appreciably, reportedly, apparently,
        hopefully, order, consequence, content
      ], [up]).
words(monotonicity, [condition], [down]).
words(monotonicity, [every, if, at(when)], [down, up]).
words(monotonicity, [several, a_little, numerous, appreciable, where, then(_)], [up, up]).
words(monotonicity, [alternatively, forestalling], [up, up]).
words(monotonicity,
      [most, almost_all, many, regardless, so, according_to, excepting, at(_)], [none, up]).

%!  assertion(?Sense, ?Assertions:list) is nondet.
%
%   What holds of each argument if the whole does: `yes`, `unknown`, `witness`
%   (it holds of something, with the other argument), `once` (it holds on some
%   occasion, so that its own denials do not carry over), `for_a_time` (only its denials and
%   permissions are bound to that time), or `offered` (it holds if it only says what can be done).

words(assertion, [certain, always], [yes]).
words(assertion, [usually, often, sometimes, appreciably], [once]).
words(assertion,
      [every, almost_all, most, many, numerous, several, a_little, appreciable],
      [witness, witness]).
words(assertion, [then(before), then(after)], [yes, for_a_time]).
words(assertion, [because, where, then(_)], [yes, yes]).
words(assertion, [at(while), at(until), at(before), at(after)], [unknown, for_a_time]).
words(assertion, [regardless, so], [unknown, yes]).
assertion(alternatively, [offered, offered]).
assertion(forestalling, [unknown, yes]).
assertion(barely, [yes]).
assertion(only, [yes]).
assertion(only, [yes, yes]).

%!  dual(?Sense, ?Dual) is nondet.
%
%   To deny Sense of something is to affirm Dual of its denial.

dual(obliged, permitted).
dual(permitted, obliged).
dual(able, unavoidable).
dual(unavoidable, able).
dual(perhaps, certain).
dual(certain, perhaps).
dual(always, sometimes).
dual(sometimes, always).
dual(advised, advised).
dual(probable, probable).
dual(usually, usually).
dual(would, would).
dual(order, order).
dual(formerly, formerly).
dual(if, if).
dual(at(when), at(when)).

%!  at_least_as_strong(+Sense, +Other) is semidet.

at_least_as_strong(Sense, Other) :-
    (   Sense == Other
    ->  true
    ;   stronger(Sense, Weaker),
        at_least_as_strong(Weaker, Other)
    ->  true
    ).

stronger(obliged, advised).
stronger(advised, permitted).
stronger(certain, probable).
stronger(probable, perhaps).
stronger(always, usually).
stronger(usually, often).
stronger(often, sometimes).
stronger(every, almost_all).
stronger(almost_all, most).
stronger(many, numerous).
stronger(numerous, several).
stronger(numerous, a_little).
stronger(numerous, appreciable).
stronger(if, at(when)).

%!  converse_senses(?Sense, ?Converse) is nondet.
%
%   Sense holds of two clauses just where Converse holds of them in the other order.

converse_senses(then(before), then(after)).
converse_senses(then(after), then(before)).

%!  admits_a_little(?Sense) is nondet.
%
%   To deny Sense, as "few" and "rarely" do, suggests that it happens a little.

admits_a_little(numerous).
admits_a_little(appreciable).
admits_a_little(appreciably).
admits_a_little(often).

%!  follows_from_fact(?Sense) is nondet.
%
%   Whatever is so is so in this way too.

follows_from_fact(perhaps).
follows_from_fact(able).
follows_from_fact(certain).

%!  sense_force(?Sense, ?Scale, ?Level) is nondet.
%
%   Where Sense stands on the scales that the score and the modality conflict use.

sense_force(obliged, modal, necessary).
sense_force(unavoidable, modal, necessary).
sense_force(certain, modal, certain).
sense_force(advised, modal, advisable).
sense_force(probable, modal, probable).
sense_force(permitted, modal, possible).
sense_force(able, modal, possible).
sense_force(perhaps, modal, possible).
sense_force(every, quantifier, all).
sense_force(almost_all, quantifier, most).
sense_force(most, quantifier, most).
sense_force(many, quantifier, many).
sense_force(several, quantifier, some).
sense_force(always, frequency, always).
sense_force(usually, frequency, usually).
sense_force(often, frequency, often).
sense_force(sometimes, frequency, sometimes).

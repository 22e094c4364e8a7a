:- module(semsim_word_classes,
          [ word_class/2,               % ?Class, ?Word
            write_word_classes/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(amount_words, [amount_phrase/3]).
:- use_module(conversation, [talk_word/2, title_in_full/2]).
:- use_module(obligations, [announces_duty/1]).
:- use_module(operators, [lexical_entry/3, modal_tense/2]).

/** <module> Classes of function words, for Prolog and Python

The classes follow from the parts of speech and the meanings in operators.pl, so a new
operator needs no line here. Only words with no meaning there, such as plain prepositions,
are listed. Words are in lower case, and the parts of a phrase are joined with "_".

    ?- word_class(condition, provided_that).
    true.
*/

%   in_class(?Class, ?Word) is nondet.

% Plain denials: "not", "no", "nobody", "no longer".
in_class(negation, Word) :-
    (   in_class(negative_adverb, Word)
    ;   lexical_entry(Word, determiner(determiner), no)
    ;   member(Word, ['n\'t', cannot, nobody, no_one, nothing, nowhere])
    ).
in_class(negative_adverb, Word) :-
    lexical_entry(Word, operator(adverb), Meaning),
    memberchk(Meaning, [[not], [cue, not]]).
% Negations, and the words that deny in part: "few", "rarely", "without", "only".
in_class(negative, Word) :-
    (   in_class(negation, Word)
    ;   in_class(focus_adverb, Word)
    ;   lexical_entry(Word, determiner(determiner), not(_))
    ;   member(Part, [adverb, preposition]),
        lexical_entry(Word, operator(Part), Meaning),
        is_list(Meaning),
        memberchk(not, Meaning)
    ).
in_class(operator_adverb, Word) :-
    lexical_entry(Word, operator(adverb), _).
in_class(focus_adverb, Word) :-
    lexical_entry(Word, operator(adverb), [[only]]).

in_class(modal, Word) :-
    ( lexical_entry(Word, operator(modal), _) ; modal_tense(Word, _) ).
in_class(obligation_modal, Word) :-
    lexical_entry(Word, operator(modal), [[Sense]]),
    memberchk(Sense, [obliged, advised]).
in_class(future_modal, Word) :-
    modal_tense(Word, future).
in_class(present_modal, Word) :-
    modal_tense(Word, present).

% What can quantify a noun directly: "every", "numerous", "a few".
in_class(quantifier, Word) :-
    ( in_class(determiner, Word) ; lexical_entry(Word, determiner(adjective), _) ).
% The quantifiers that are no adjectives.
in_class(determiner, Word) :-
    lexical_entry(Word, determiner(determiner), _).
in_class(universal, Word) :-
    lexical_entry(Word, determiner(determiner), Meaning),
    memberchk(Meaning, [every, any]).
% Those that speak of all or none, and so allow an exception: "every guest but Tom".
in_class(absolute_quantifier, Word) :-
    ( in_class(universal, Word) ; lexical_entry(Word, determiner(determiner), no) ).
in_class(quantity_noun, Word) :-
    lexical_entry(Word, determiner(noun), _).

in_class(subordinator, Word) :-
    member(Part, [conjunction, participle]),
    lexical_entry(Word, subordinator(Part), _).
in_class(participial_subordinator, Word) :-
    lexical_entry(Word, subordinator(participle), _).
in_class(time_subordinator, Word) :-
    lexical_entry(Word, subordinator(conjunction), Meaning),
    ( Meaning = time(_) ; Meaning = then(_) ; Word == since ).
in_class(concessive, Word) :-
    lexical_entry(Word, subordinator(conjunction), and).
% The subordinators that a clause must follow, since they have no other use.
in_class(clause_opener, Word) :-
    lexical_entry(Word, subordinator(conjunction), _),
    \+ in_class(preposition, Word),
    \+ memberchk(Word, [once, so, though, where, whether]).
in_class(condition, Word) :-
    lexical_entry(Word, subordinator(_), Meaning),
    memberchk(Meaning,
              [ if, denying(if), only_if, precaution, time(when), time(until), excepting,
                opaque(condition)
              ]).
in_class(exception, Word) :-
    lexical_entry(Word, subordinator(preposition), excepting).
% Adverbs that tie their clause to the one before: "therefore".
in_class(connective, Word) :-
    lexical_entry(Word, subordinator(adverb), _).
in_class(causal_connective, Word) :-
    lexical_entry(Word, subordinator(adverb), because).

in_class(coordinator, Word) :-
    lexical_entry(Word, conjunction(coordinator), _).
% The coordinators that assert each of their conjuncts.
in_class(additive_coordinator, Word) :-
    lexical_entry(Word, conjunction(coordinator), and).

in_class(preposition, Word) :-
    (   prepositions(_, Words),
        member(Word, Words)
    ;   in_class(operator_preposition, Word)
    ;   in_class(clause_preposition, Word)
    ).
% These have scope over their object: "without", "instead of".
in_class(operator_preposition, Word) :-
    lexical_entry(Word, operator(preposition), _).
% These have scope over the whole clause: "according to", "except".
in_class(clause_preposition, Word) :-
    lexical_entry(Word, subordinator(preposition), _).
in_class(Class, Word) :-
    member(Class, [basic_preposition, fused_preposition]),
    prepositions(Class, Words),
    member(Word, Words).

% A claim with one of these may have been worked out from a source's amounts.
in_class(reckoning, Word) :-
    (   amount_phrase(Word, [], Meaning),
        functor(Meaning, Name, _),
        memberchk(Name,
                  [aggregate, add_up, superlative, exceed, change, multiplied, moved, movement])
    ;   member(Word, [than, half, third, quarter, fifth, twice, times, majority])
    ).

% What a citation may call a source: "[doc 2]".
in_class(source_noun, Word) :-
    ( talk_word(Word, source) ; member(Word, [ref, reference, citation, cite, result]) ).
% What a text may call its source, though the source may also be about such a thing.
in_class(publication, Word) :-
    member(Word,
           [ agreement, announcement, brochure, bulletin, contract, email, faq, guide, handbook,
             lease, leaflet, letter, listing, manual, memo, minutes, newsletter, notice, page,
             policy, report
           ]).
% With these a writer names a source, and casts no doubt on it.
in_class(plain_report, Word) :-
    member(Word, [say, tell, state, report, announce, confirm, note, add, show, find, accord]).
% What these say is an accusation, and no fact.
in_class(accuser, Word) :-
    member(Word,
           [ accusation, accuser, affidavit, allegation, claimant, complainant, complaint, critic,
             indictment, lawsuit, plaintiff, prosecution, prosecutor, rumor, rumour, suit
           ]).
% With these a claim keeps an accusation at a distance.
in_class(accusing, Word) :-
    member(Word,
           [ accuse, allege, allegedly, charge, claim, indict, reportedly, sue, suspect, supposedly
           ]).
in_class(tentative_modal, Word) :-
    member(Word, [may, might, could]).
% What a text may count before it lists them.
in_class(listed, Word) :-
    member(Word, [way, reason, example, tip, option, method, factor, step, type, kind]).
% With these a text may take back, or replace, what it has said.
in_class(amending, Word) :-
    (   member(Class, [correction_label, fault, correcting, insisting]),
        in_class(Class, Word)
    ;   member(Word,
               [ addendum, change, edit, revision, update, cancelled, canceled, changed, deprecated,
                 discontinued, overturned, postponed, renamed, repealed, replaced, restated,
                 retracted, reversed, revoked, revokes, updated, withdrawn, obsolete, out_of_date,
                 any_more, anymore, ignore, instead, no_longer, now, has_since, have_since, sorry,
                 been_removed
               ])
    ).
% With these it plainly does: at the start of a sentence, of its earlier words, and anywhere.
in_class(correction_label, Word) :-
    member(Word, [amendment, clarification, correction, erratum]).
in_class(fault, Word) :-
    member(Word,
           [ error, false, incorrect, incorrectly, misprint, mistake, mistaken, mistakenly,
             outdated, typo, untrue, wrong, wrongly
           ]).
in_class(correcting, Word) :-
    (   member(Word,
               [ amended, corrected, disregard, misspoke, misstated, replaces, rescheduled, revised,
                 scratch_that, should_read, superseded, supersedes
               ])
    ;   member(Verb, [changed, cut, extended, increased, lowered, moved, raised, reduced]),
        atom_concat(been_, Verb, Word)
    ).
in_class(insisting, Word) :-
    member(Word, [actually, in_fact]).
in_class(formerly, Word) :-
    member(Word, [above, earlier, initial, initially, original, originally, previous, previously]).
% Each is an abbreviation and its title: "sen_senator".
in_class(short_title, Word) :-
    title_in_full(Short, Title),
    atomic_list_concat([Short, Title], '_', Word).

% What these add to a denial is not denied: "did not pay again", "did not pay despite the order".
in_class(remark, Word) :-
    member(Word,
           [ again, anymore, yet, either, just, merely, simply, after, because, because_of, due,
             due_to, owing, owing_to, thanks, thanks_to, as_a_result_of, on_account_of, despite,
             in_spite_of, notwithstanding, unlike
           ]).
% A phrase that one of these opens gives the time or the place of its clause.
in_class(setting, Word) :-
    member(Word, [in, on, at, during, from, by, within, until, since]).

% Stems of the verbs whose subject is a cause, and of those whose object is not yet so.
in_class(causing, Word) :-
    member(Word,
           [cause, lead, led, result, stem, trigger, prompt, provoke, spark, induce, force, push]).
in_class(proposing, Word) :-
    member(Word,
           [ propose, proposal, plan, consider, contemplate, explore, mull, weigh, seek, request,
             recommend, suggest
           ]).

% How the words start without which a sentence lays down no duty.
in_class(duty_cue, Word) :-
    announces_duty(Word).

% Single words of the closed classes, unless they are common as content words too.
in_class(function_word, Word) :-
    member(Class, [modal, determiner, subordinator, coordinator, basic_preposition]),
    in_class(Class, Word),
    \+ sub_atom(Word, _, _, _, '_'),
    \+ in_class(participial_subordinator, Word),
    \+ memberchk(Word, [need, once, before, after, till, yet]).

% These are seldom anything but prepositions.
prepositions(basic_preposition,
             [ about, against, amid, amongst, among, as, at, beside, by, despite, during, for, from,
               in, into, of, on, onto, per, since, than, to, toward, towards, until, upon, versus,
               via, vs, 'vs.', with, within, without
             ]).
% The first word of these is no concept of a logic form.
prepositions(fused_preposition,
             [ according_to, ahead_of, away_from, close_to, due_to, inside_of, instead_of, next_to,
               off_of, out_of, outside_of, owing_to, prior_to
             ]).
prepositions(other,
             [ aboard, above, across, after, along, alongside, amidst, around, atop, before, behind,
               below, beneath, besides, between, beyond, concerning, down, following, including,
               inside, like, near, notwithstanding, off, opposite, out, outside, over, past,
               regarding, through, throughout, till, under, underneath, up,
               across_from, along_with, as_a_result_of, because_of, far_from, in_front_of,
               in_spite_of, on_behalf_of, on_top_of, regardless_of, such_as, together_with
             ]).

%!  word_class(?Class:atom, ?Word:atom) is nondet.
%
%   Word belongs to Class. The main classes are `negation`, `modal`, `subordinator`,
%   `condition`, `quantifier`, `coordinator` and `preposition`; in_class/2 defines them all.
%   The facts are made when this file loads.

term_expansion(word_class_facts, Facts) :-
    setof(word_class(Class, Word), in_class(Class, Word), Facts).

word_class_facts.

%!  write_word_classes is det.
%
%   Writes a line "Class Word" for each fact, in UTF-8. Python's table is made from it.

write_word_classes :-
    set_stream(current_output, encoding(utf8)),
    forall(word_class(Class, Word), format("~w ~w~n", [Class, Word])).

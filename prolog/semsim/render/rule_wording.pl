:- module(semsim_rule_wording,
          [ rule_words/2                % ?Rule, ?Format
          ]).

/** <module> The rules of inference by name, each with the words for its step
*/

%!  rule_words(?Rule:atom, ?Format:string) is nondet.
%
%   Format takes the words at the places of a step by Rule.

% What the premise gives by itself: logic/facts.pl and logic/entailment.pl.
rule_words(instantiation, "what is said with \"~w\" holds of \"~w\"").
rule_words(modus_ponens, "the condition of \"~w\" is met, so its consequence holds").
rule_words(signature, "\"~w\" settles whether its clause holds").
rule_words(asserted_clause, "what stands under \"~w\" is asserted").
rule_words(witness, "what is said with \"~w\" holds of something").
rule_words(some_occasion, "what is said with \"~w\" holds on some occasion").
rule_words(presupposition, "\"~w\" is taken for granted").
rule_words(complement, "\"~w\" is denied, so its opposite holds").
% Operators: logic/entailment.pl.
rule_words(operator, "~w <- ~w: an operator at least as strong").
rule_words(converse_order, "\"~w\" is \"~w\" with the clauses exchanged").
rule_words(denial, "what \"~w\" denies would prove what \"~w\" denies").
rule_words(cases, "each alternative of \"~w\" is enough").
rule_words(alternative, "one alternative of \"~w\" holds").
rule_words(exclusion, "what is said with \"~w\" is ruled out").
rule_words(only, "what is said with \"~w\" is ruled out by \"~w\"").
rule_words(total, "the parts of \"~w\" add up").
rule_words(count, "three or more are \"~w\"").
rule_words(fact, "what is plainly so is also so under \"~w\"").
% policy/arithmetic.pl.
rule_words(arithmetic, "the amounts are worked out").
% Words: logic/flat_proof.pl.
rule_words(antecedent, "\"~w\" stands for its antecedent").
rule_words(article, "\"~w\" asks for no more than \"a\"").
% Relations: logic/relation_proof.pl.
rule_words(symmetry, "\"~w\" and \"~w\": the two sides may change places").
rule_words(name_part, "\"~w\" and \"~w\" are words of one name").
rule_words(membership, "\"~w\" is one of the \"~w\"").
rule_words(agent_noun, "\"~w\" and \"~w\": a noun names the one who does it").
rule_words(attachment, "\"~w\" and \"~w\": the phrase could hang on either word").
rule_words(transitivity, "\"~w\" than \"~w\", by a chain of comparisons").
rule_words(same_wording, "\"~w\" and \"~w\" stand alike in both texts").
rule_words(having, "\"~w\" and \"~w\": one has the other").
rule_words(enclosing_place, "\"~w\" is at a place within \"~w\"").
rule_words(part_of_group, "\"~w\" is said of a group or amount that takes in \"~w\"").
rule_words(opposite_preposition, "\"~w\" and \"~w\" are joined by opposite prepositions").
rule_words(exchanged_roles, "\"~w\" and \"~w\": the roles are exchanged").
rule_words(narrower_preposition, "\"~w\" and \"~w\": a preposition that says no less").
rule_words(bare_role, "\"~w\" and \"~w\": the preposition only marks the role").
rule_words(compound, "\"~w\" and \"~w\": a compound for a phrase").
rule_words(noun_role, "\"~w\" and \"~w\": a noun's argument for a verb's").
rule_words(converse_preposition, "\"~w\" and \"~w\": the converse preposition").
rule_words(participle, "\"~w\" and \"~w\": a participle as an adjective").
% Two wordings: policy/rewording.pl.
rule_words(substitution, "the texts differ only in parts that are equal").
rule_words(same_value, "\"~w\" and \"~w\" are one value").
rule_words(drafting_phrase, "\"~w\" and \"~w\" say the same in this setting").
rule_words(listed_synonym, "\"~w\" and \"~w\" are synonyms here").
rule_words(other_spelling, "\"~w\" and \"~w\" are spellings of one word").
rule_words(slash, "\"~w\" and \"~w\" both offer a choice").
rule_words(relative_pronoun, "\"~w\" and \"~w\" describe the noun alike").
rule_words(empty_word, "\"~w~w\" says nothing here").
rule_words(punctuation, "\"~w~w\" changes no reading here").
rule_words(caption, "\"~w~w\" only gives the title of what is referred to").
rule_words(repetition, "\"~w~w\" is only said again").
rule_words(split, "\"~w\" and \"~w\" join the clauses alike").

:- module(semsim_graded_wording,
          [ proof_match/4,              % +Proof, -X, -Y, -Via
            conflict_text/3,            % +Proof, +Conflict, -Text
            verdict_text/2,             % +Proof, -Text
            graded_warning_text/2,      % +Warning, -Text
            node_text/3,                % +Graph, +X, -Text
            via_text/6                  % +GraphA, +X, +GraphB, +Y, +Link, -Text
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../logic/proof_record',
              [ graded_conflicts/2, graded_graphs/3, graded_sides/3, graded_verdict/2,
                side_steps/2
              ]).
:- autoload(record_wording, [clash_reason/4]).
:- use_module(wording, [sources_text/2, warning_text/2]).
:- use_module('../align/graph', [concept/3, has/3]).
:- use_module('../align/view', [mirror_link/2]).

/** <module> The words for a graded proof's matches, conflicts and verdict
*/

%!  proof_match(+Proof, -X, -Y, -Via:string) is nondet.
%
%   X of A and Y of B are aligned through the axiom that Via describes.

proof_match(Proof, X, Y, Via) :-
    graded_graphs(Proof, A, B),
    graded_sides(Proof, SideA, SideB),
    side_steps(SideA, StepsA),
    side_steps(SideB, StepsB),
    (   member(step(word(X, Y, Link, _), _, _), StepsA)
    ;   member(step(word(Y, X, Mirrored, shared), _, _), StepsB),
        mirror_link(Mirrored, Link)
    ),
    \+ memberchk(Link, [link(contrary, _, _), link(complementary, _, _), link(disjoint, _, _)]),
    via_text(A, X, B, Y, Link, Via).

%!  via_text(+GraphA, +X, +GraphB, +Y, +Link, -Text:string) is det.

via_text(A, X, B, Y, link(Relation, Source, _), Text) :-
    (   is_list(Source)
    ->  sources_text(Source, Text)
    ;   Source = denied(Sources),
        is_list(Sources)
    ->  via_text(A, X, B, Y, link(Relation, denied(antonym), _), Denial),
        sources_text(Sources, Cited),
        format(string(Text), "~w, by ~w", [Denial, Cited])
    ;   Relation == wider,
        directed(Source, Format)
    ->  texts(Format, [B-Y, A-X], Text)
    ;   Relation == narrower,
        directed(Source, Format)
    ->  texts(Format, [A-X, B-Y], Text)
    ;   source(Source, Relation, Words)
    ->  Text = Words
    ;   format(string(Text), "~w (~w)", [Relation, Source])
    ).

directed(hypernym, "hypernym: ~w is a kind of ~w (WordNet)").
directed(verb_entailment, "verb entailment: to ~w is also to ~w (WordNet)").
directed(everyday, "hypernym: ~w is a kind of ~w (our list)").
directed(value, "value: ~w lies within ~w").
directed(denied(_), "opposite: ~w rules out ~w").
directed(indefinite, "indefinite: ~w stands where ~w does").

source(identical, _, "same word").
source(word_class, _, "same word, in another word class").
source(spelling, _, "same word, spelt otherwise").
source(acronym, _, "alias: the name's initials").
source(synonym, equivalent, "synonym (WordNet)").
source(synonym, similar, "similar: synonyms in a rarer sense (WordNet)").
source(everyday, _, "synonym (our list)").
source(derivation, equivalent, "derivation (WordNet)").
source(derivation, similar, "similar: of one word family (WordNet)").
source(similar_to, _, "similar: a similar-to link (WordNet)").
source(misspelling, _, "similar: one letter apart").
source(see_also, _, "similar: a see-also link (WordNet)").
source(further_sense, _, "similar: linked in a further sense (WordNet)").
source(vector, _, "similar: neighbours (word vectors)").
source(pronoun, _, "similar: a pronoun in its place").
source(converse, _, "converse verb, with the roles exchanged").
source(comparative, _, "opposite comparative, with the sides exchanged").
source(denied(_), _, "the negation of its opposite").
source(period, _, "another time of day or year").
source(directive, _, "both say how far something is required").
source(antonym, _, "opposite").
source(value, equivalent, "same value").
source(value, overlapping, "similar: values that may coincide").
source(value, disjoint, "another value").

%!  conflict_text(+Proof, +Conflict, -Text:string) is det.

conflict_text(_, conflict(_, _, _, arithmetic(OfA, OfB)), Text) :-
    !,
    memberchk(Source-sum(Steps, Found), ['A'-OfA, 'B'-OfB]),
    clash_reason(Source, Steps, Found, Text).
conflict_text(Proof, conflict(_, _, _, Detail), Text) :-
    graded_graphs(Proof, A, B),
    graded_sides(Proof, Side, _),
    side_steps(Side, Steps),
    once(reason(Detail, A, B, Format, Places)),
    texts(Format, Places, Reason),
    (   Detail = opposites(X, Y),
        memberchk(step(word(X, Y, link(_, Sources, _), _), _, _), Steps),
        is_list(Sources)
    ->  sources_text(Sources, Cited),
        format(string(Text), "~w, by ~w", [Reason, Cited])
    ;   Text = Reason
    ).

reason(polarity(denied(X, Cue), affirmed(_)), A, _,
       "A denies \"~w\" with \"~w\", and B affirms it", [A-X, A-Cue]).
reason(polarity(affirmed(_), denied(Y, Cue)), _, B,
       "B denies \"~w\" with \"~w\", and A affirms it", [B-Y, B-Cue]).
reason(refuted(X, Y), A, B, "what A says with \"~w\" rules out what B says with \"~w\"",
       [A-X, B-Y]).
reason(opposites(X, Y), A, B, "\"~w\" and \"~w\" are opposites", [A-X, B-Y]).
reason(swap(Head-X-Head, _, _), A, _, "\"~w\" and \"~w\" have changed places", [A-Head, A-X]).
reason(swap(Head-X-Rival, _, _), A, _,
       "\"~w\" and \"~w\" have changed places around \"~w\"", [A-X, A-Rival, A-Head]).
reason(values(X, Y, disjoint), A, B, "\"~w\" and \"~w\" cannot both hold", [A-X, B-Y]).
reason(values(X, Y, nested), A, B, "one of \"~w\" and \"~w\" lies within the other", [A-X, B-Y]).
reason(values(X, Y, overlapping), A, B,
       "\"~w\" and \"~w\" may coincide, but need not", [A-X, B-Y]).
reason(names(X, Y), A, B, "\"~w\" and \"~w\" are different names", [A-X, B-Y]).
reason(forces(StrengthA-X, StrengthB-Y), A, B, "\"~w\" is stronger than \"~w\"", Places) :-
    ( StrengthA > StrengthB -> Places = [A-X, B-Y] ; Places = [B-Y, A-X] ).

%!  verdict_text(+Proof, -Text:string) is det.
%
%   One sentence on why the verdict is what it is.

verdict_text(Proof, Text) :-
    graded_verdict(Proof, Verdict),
    graded_conflicts(Proof, Conflicts),
    once(verdict_words(Verdict, Conflicts, Text)).

verdict_words(equivalent, _, "Each sentence follows from the other.").
verdict_words(a_entails_b, _, "B follows from A, but A does not follow from B.").
verdict_words(b_entails_a, _, "A follows from B, but B does not follow from A.").
verdict_words(contradiction, _, "They speak of the same thing, and cannot both be true.").
verdict_words(unrelated, _, "Little or nothing of either is proved by the other.").
verdict_words(related, [_|_], "They share a context, but a conflict changes the meaning.").
verdict_words(related, [], "They have much in common, but neither is proved from the other.").

%!  graded_warning_text(+Warning, -Text:string) is det.

graded_warning_text(Warning, Text) :-
    (   Warning == search_limit
    ->  Text = "The search for the best binding reached its limit, so a better one may exist."
    ;   Warning == proof_limit
    ->  Text = "The search for a proof reached its limit, so an entailment may have been missed."
    ;   warning_text(Warning, Text)
    ).

texts(Format, Places, Text) :-
    findall(Words, ( member(Graph-Place, Places), node_text(Graph, Place, Words) ), Arguments),
    format(string(Text), Format, Arguments).

%!  node_text(+Graph, +Place, -Text) is det.
%
%   Place is a variable or a cue.

node_text(Graph, Place, Text) :-
    (   has_own_text(Graph, Place, Text)
    ->  true
    ;   (   Place = cue(Word, _, _)
        ->  true
        ;   concept(Graph, Place, Concept)
        ->  arg(1, Concept, Word)
        ;   Word = Place
        ),
        atomic_list_concat(Words, '_', Word),
        atomic_list_concat(Words, ' ', Text)
    ).

has_own_text(Graph, X, Text) :-
    atom(X),
    (   has(Graph, X, value(_, Text))
    ->  true
    ;   has(Graph, X, name(cue(Text, _, _))),
        \+ ( sub_string(Text, _, _, _, " "), \+ has(Graph, X, joined(_)) )
    ).

:- module(semsim, []).
:- reexport(semsim/kb/exports, [fact/3]).
:- reexport(semsim/kb/paper_queries,
            [prove/3, prove/4, similarity/3, similarity/4, explain/2, explain/3]).
:- reexport(semsim/kb/graded_queries).
:- reexport(semsim/kb/record_queries).
:- reexport(semsim/kb/search, [proves/2, most_similar/3, most_similar/4]).
:- reexport(semsim/kb/session_knowledge, [load_glossary/1, load_rules/1, unload_knowledge/0]).
:- reexport(semsim/paper/refute, [refute/5]).
:- reexport(semsim/paper/proof, [proof_counts/3]).
:- reexport(semsim/paper/check, [proof_fault/6]).
:- reexport(semsim/policy/judge, [graded_proof/5]).
:- reexport(semsim/logic/graded_check, [graded_proof_fault/6]).
:- reexport(semsim/kb/lexical_chains, [lexical_chain/4]).
:- reexport(semsim/kb/wordnet, except([synset_word/2])).

/** <module> Sentence similarity that comes with a proof

Load the library with a knowledge base that `semsim-prolog kb` has written:

```
$ swipl prolog/semsim.pl data/examples.pl

?- sentence(s1, Text).
Text = "A woman is dancing in the rain.".

?- fact(s1, full, sr(agent,E,X)), fact(s1, full, n(Who,X)).
E = x2, X = x1, Who = woman.

?- similarity(s1, s2, Score).
Score = 1.0.

?- explain(s1, s2).

?- graded_verdict(s13, s14, Verdict).
Verdict = equivalent.
```

Wherever a predicate takes a sentence, it takes an id, a list of ids or a list of
literals. The facts of a document, such as duty/5, are in semsim/kb/exports.pl.
`kb --records` writes a table or JSON as record/2 and field/3, which
semsim/kb/record_queries.pl describes.
The method itself is in semsim/paper/refute.pl, and docs/prolog.md is the manual.
*/

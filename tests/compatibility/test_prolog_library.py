"""The predicates that users' Prolog programs call. A release may add some, but take none away."""

import pytest

GLOSSARY = "load_glossary('glossary-semicolons-v1.csv')"
SHOP = "proves(m23,[n(customer,_)])"
POODLE = """A = form([n(poodle,x)],[]), B = form([n(dog,y)],[]),
    Axioms = [axiom(n(poodle),n(dog),link(narrower,hypernym,0.7))]"""
RUN = "Facts = [n(dog,x)], Goal = [n(dog,y),v(run,e)], refute(Facts,Goal,[],P,[])"
BUY = "[v(buy,e),n(girl,a),n(hat,b),n(shop,c),sr(agent,e,a),sr(theme,e,b),sr(source,e,c)]"

# A use of each export that must succeed, on the facts of these files.
BASES = "kb-qualifiers-v1.pl", "kb-records-v3.pl"
USES = {
    "fact/3": "fact(m1,full,v(sign,E)), fact(m1,full,sr(agent,E,X)), fact(m1,full,n(clerk,X))",
    "proves/2": "proves(m13,[n(dog,X),v(bark,E),sr(agent,E,X)]), \\+ proves(m13,[n(cat,_)])",
    "prove/3": "prove(m13,[n(dog,x)],proof(S,[resolved(_,_,chain(_,_))],[])), S =:= 1",
    "prove/4": """prove(m13,[v(sleep,e)],proof(_,[dropped(v(sleep,e),no_match,_)],_),
        [mode(full),cascade(false),inference_limit(1000000)])""",
    "similarity/3": "similarity(m31,m32,A), A =:= 1, similarity(m31,m33,B), B < 1",
    "similarity/4": "similarity(m31,m33,S,[mode(basic)]), S =:= 1",
    "most_similar/3": "most_similar(m31,1,[S-m32]), S =:= 1",
    "most_similar/4": "most_similar(m33,2,[_-A,_-B],[mode(basic)]), msort([A,B],[m31,m32])",
    "explain/2": "with_output_to(string(S),explain(m1,m2)), sub_string(S,_,_,_,clerk)",
    "explain/3": "with_output_to(string(S),explain(m1,m2,[mode(basic)])), sub_string(S,_,_,_,sign)",
    "refute/5": f"{RUN}, P = proof(_,[resolved(_,_,fact),dropped(_,_,_)],_)",
    "proof_counts/3": f"{RUN}, proof_counts(P,1,2)",
    "proof_fault/6": f"""{RUN},
        \\+ proof_fault(Facts,Goal,[],true,P,_), proof_fault([],Goal,[],true,P,_)""",
    "graded_verdict/3": """graded_verdict(m13,
        [n(poodle,X),m(not,_),v(bark,E),sr(agent,E,X)],contradiction)""",
    "entails/3": "entails([m13,m1],[n(dog,X),v(bark,E),sr(agent,E,X)],step(_,_,_))",
    "graded_score/3": "graded_score(m31,m32,A), graded_score(m31,m33,B), 1 >= A, A > B",
    "graded_finding/3": """forall(member(F,[verdict(_,_),score(_),coverage(_,_),match(_,_,_),
        conflict(role_swap,span(_,_,_),span(_,_,_),_),trace(a,_),axioms(export)]),
        graded_finding(m31,m33,F)), graded_finding(m1,m13,only_a(span(_,_,_))),
        graded_finding(m1,m13,only_b(_)), graded_finding(m1,[n(dog,x)],axioms(wordnet))""",
    "graded_explain/2": "with_output_to(string(S),graded_explain(m1,m2)), sub_string(S,_,_,_,not)",
    "graded_explain/3": """with_output_to(string(S),graded_explain(m1,m2,[trace(true)])),
        sub_string(S,_,_,_,clerk)""",
    "graded_proof/5": f"{POODLE}, graded_proof(A,B,Axioms,P,[]), nonvar(P)",
    "graded_proof_fault/6": f"""{POODLE}, graded_proof(A,B,Axioms,P,[]),
        \\+ graded_proof_fault(A,B,Axioms,[],P,_), graded_proof_fault(A,B,[],[],P,_)""",
    "load_glossary/1": f"\\+ {SHOP}, {GLOSSARY}, {SHOP}",
    "load_rules/1": f"""\\+ proves({BUY},[v(sell,_)]),
        load_rules('rules-v1.pl'), proves({BUY},[v(sell,_)])""",
    "unload_knowledge/0": f"{GLOSSARY}, unload_knowledge, \\+ {SHOP}",
    "field_number/3": "field_number(r1,total,41.5), field_number(r2,weight_kg,2)",
    "field_flag/3": "field_flag(r1,paid,true), field_flag(r1,gift_wrap,false)",
    "record_fields/2": 'record_fields(r3,[sku-"ink",weight_kg-0.25])',
    "lexical_chain/4": "lexical_chain(n,woman,widow,[hyponym])",
    "wordnet_sense/4": "wordnet_sense(poodle,n,1,'poodle.n.01')",
    "wordnet_hypernym/2": "wordnet_hypernym('poodle.n.01','dog.n.01')",
    "wordnet_ancestor/2": "wordnet_ancestor('poodle.n.01','animal.n.01')",
    "wordnet_antonym/2": "wordnet_antonym(buy,sell)",
    "wordnet_derivation/2": "wordnet_derivation(approve,approval)",
}

METRES = "quantity(exactly(2),unit(length,1))"
VALUE_USES = {
    "compare_values/3": f"""
        compare_values({METRES},quantity(exactly(200),unit(length,1 rdiv 100)),equal),
        compare_values({METRES},quantity(at_least(150),unit(length,1 rdiv 100)),narrower),
        compare_values(quantity(between(1,3),unit(length,1)),{METRES},wider),
        compare_values({METRES},quantity(less_than(2),unit(length,1)),disjoint),
        compare_values({METRES},quantity(exactly(2),unit(mass,1)),incomparable),
        compare_values(date(exactly([year(2019),month(5)])),date(exactly([year(2019)])),narrower)""",
    "sum_values/2": f"sum_values([{METRES},{METRES}],quantity(exactly(4),unit(length,1)))",
}


def failing(swipl, uses, *files, library):
    """The uses that fail, all tried in one process."""
    tried = (f"(\\+ \\+ ({use}) -> true ; writeln('{name}'))" for name, use in uses.items())
    return swipl(", ".join(tried), *files, library=library)


def test_each_export_of_the_library_does_what_it_did(swipl):
    assert failing(swipl, USES, *BASES, library="semsim") == []


def test_values_compare_as_they_did(swipl):
    assert failing(swipl, VALUE_USES, library="semsim/values") == []


@pytest.mark.parametrize(("library", "uses"), [("semsim", USES), ("semsim/values", VALUE_USES)])
def test_every_export_has_a_use_here(swipl, library, uses):
    module = library.replace("/", "_")
    goal = f"module_property({module}, exports(All)), forall(member(One, All), writeln(One))"
    assert sorted(swipl(goal, library=library)) == sorted(uses)

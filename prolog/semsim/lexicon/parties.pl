:- module(semsim_parties,
          [ party_side/3,               % ?Role, ?Dealing, ?Side
            is_involuntary/1,           % +Verb
            is_regulated/1              % +Verb
          ]).
:- use_module(library(lists), [member/2]).

/** <module> The parties to an agreement, and what they can be permitted to do
*/

%!  party_side(?Role:atom, ?Dealing:atom, ?Side:atom) is nondet.
%
%   Role names the one who `gives` or who `takes` in Dealing. Roles on one side may be two
%   names for one party. Those on opposite sides never are.

party_side(Role, Dealing, Side) :-
    sides(Dealing, Giving, Taking),
    member(Side-Roles, [gives-Giving, takes-Taking]),
    member(Role, Roles).

sides(lease, [landlord, lessor, owner], [tenant, lessee, occupier, occupant, renter, resident]).
sides(sale, [seller, vendor, supplier, provider, merchant, company],
      [buyer, purchaser, customer, client]).
sides(service, [supplier, provider, vendor, contractor, consultant],
      [customer, client, subscriber, user]).
sides(building, [contractor, builder], [employer, owner, client]).
sides(work, [employee, worker], [employer, company]).
sides(licence, [licensor, provider], [licensee, user, customer]).
sides(loan, [lender, creditor, bank], [borrower, debtor]).
sides(secret, [discloser, disclosing], [recipient, receiver, receiving]).
sides(insurance, [insurer, underwriter], [insured, policyholder]).
sides(data, [controller], [processor]).
sides(agency, [principal], [agent]).
sides(carriage, [carrier], [shipper]).
sides(trade, [exporter], [importer]).
sides(lodging, [host], [guest]).
sides(message, [sender], [recipient, addressee]).
sides(suit, [plaintiff, claimant], [defendant, respondent]).

%!  is_involuntary(+Verb:atom) is semidet.
%
%   No one is permitted or forbidden this, so "may" before it says what is possible.

is_involuntary(Verb) :-
    memberchk(Verb,
              [ be, have, need, want, wish, like, know, understand, realise, realize, notice, see,
                hear, feel, find, remember, recall, forget, believe, think, agree, receive, get,
                lose, fail, succeed, qualify, arrive, happen, occur, exist, seem, appear, become,
                apply, work, function, fit, suit, match, reflect, contain, cover, cause, result,
                vary, differ, change, last, survive, suffer, experience, incur, benefit, recover,
                reach, meet, achieve, manage, respond, cost, matter, help
              ]).

%!  is_regulated(+Verb:atom) is semidet.
%
%   Rules commonly allow or forbid this, so "may" before it speaks of permission.

is_regulated(Verb) :-
    memberchk(Verb,
              [ assign, transfer, sublet, sublease, sublicense, subcontract, delegate, sell, resell,
                rent, lease, lend, copy, reproduce, modify, alter, amend, distribute, redistribute,
                publish, disclose, share, decompile, disassemble, use, export, terminate, waive,
                smoke, park, enter, bring, keep, remove, solicit, withhold, deduct
              ]).

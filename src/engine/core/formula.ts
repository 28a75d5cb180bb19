import jsep from 'jsep';
import { z } from 'zod';
import { exact, type Exact } from './exact.ts';
import { LIMITS } from './limits.ts';
import { listOf } from './names.ts';
import { Refusal } from './refusal.ts';
import { kept } from './remember.ts';

export type FormulaValues = Readonly<Record<string, number | Exact>>;
type Compiled = (values: FormulaValues) => Exact;

const truth = (holds: boolean): Exact => exact(Number(holds));

const OPERATORS = new Map<string, (a: Exact, b: Exact) => Exact>([
  ['+', (a, b) => a.add(b)],
  ['-', (a, b) => a.sub(b)],
  ['*', (a, b) => a.mul(b)],
  ['/', divide],
  ['<', (a, b) => truth(a.lt(b))],
  ['<=', (a, b) => truth(a.lte(b))],
  ['>', (a, b) => truth(a.gt(b))],
  ['>=', (a, b) => truth(a.gte(b))],
  ['==', (a, b) => truth(a.equals(b))],
  ['!=', (a, b) => truth(!a.equals(b))],
]);

const OF_ONE = new Map<string, (a: Exact) => Exact>([
  ['floor', (a) => a.floor()],
  ['ceil', (a) => a.ceil()],
  ['round', (a) => a.round()],
  ['abs', (a) => a.abs()],
]);

const OF_MANY = new Map<string, (a: Exact, b: Exact) => Exact>([
  ['min', (a, b) => (a.lte(b) ? a : b)],
  ['max', (a, b) => (a.gte(b) ? a : b)],
]);

/** Beyond this a result is a slip of the keyboard, and would no longer be exact as a number. */
const LARGEST_RESULT = exact(1e12);

function divide(a: Exact, b: Exact): Exact {
  if (b.equals(0)) throw new Refusal('It divides by zero.');
  return a.div(b);
}

function compileCall(node: jsep.CallExpression, names: Set<string>): Compiled {
  const name = node.callee.type === 'Identifier' ? (node.callee as jsep.Identifier).name : '';
  const [first, ...rest] = node.arguments.map((argument) => compileNode(argument, names));
  const ofOne = OF_ONE.get(name);
  const ofMany = OF_MANY.get(name);
  if (ofOne && first && rest.length === 0) return (values) => ofOne(first(values));
  if (ofMany && first) return (values) => rest.reduce((a, next) => ofMany(a, next(values)), first(values));
  if (ofOne ?? ofMany) throw new Refusal(`${name}( ) takes ${ofOne ? 'one number' : 'one or more numbers'}.`);
  throw new Refusal(`The functions are ${listOf([...OF_ONE.keys(), ...OF_MANY.keys()])}.`);
}

function compileNode(expression: jsep.Expression, names: Set<string>): Compiled {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal': {
      if (typeof node.value !== 'number' || node.value > 1e12) break;
      const constant = exact(node.value);
      return () => constant;
    }
    case 'Identifier':
      names.add(node.name);
      return (values) => {
        const value = Object.hasOwn(values, node.name) ? values[node.name] : undefined;
        if (value === undefined) throw new Refusal(`"${node.name}" has no value here.`);
        return exact(value);
      };
    case 'UnaryExpression': {
      if (node.operator !== '-') break;
      const argument = compileNode(node.argument, names);
      return (values) => argument(values).neg();
    }
    case 'BinaryExpression': {
      const operate = OPERATORS.get(node.operator);
      if (!operate) throw new Refusal(`"${node.operator}" is not allowed. Use + - * / or a comparison.`);
      const [left, right] = [compileNode(node.left, names), compileNode(node.right, names)];
      return (values) => operate(left(values), right(values));
    }
    case 'ConditionalExpression': {
      const test = compileNode(node.test, names);
      const [yes, no] = [compileNode(node.consequent, names), compileNode(node.alternate, names)];
      return (values) => (test(values).equals(0) ? no(values) : yes(values));
    }
    case 'CallExpression':
      return compileCall(node, names);
    default:
  }
  throw new Refusal('A formula is one sum, made of numbers, names, + - * / and brackets.');
}

interface Formula {
  run: Compiled;
  names: Set<string>;
}

function parse(formula: string): Formula {
  if (formula.length > LIMITS.formulaLength) {
    throw new Refusal(`A formula has at most ${LIMITS.formulaLength} characters.`, 'over-limit');
  }
  const names = new Set<string>();
  const tree = jsep(formula.replaceAll('×', '*').replaceAll('−', '-').replaceAll('÷', '/'));
  return { run: compileNode(tree, names), names };
}

const parsed = new Map<string, Formula>();
const compile = (formula: string): Formula => kept(parsed, formula, () => parse(formula));

/** Works a formula out exactly. `place` names the entry and field, for when it fails. */
export function evaluate(formula: string, values: FormulaValues, place: string): Exact {
  try {
    const result = compile(formula).run(values);
    if (result.abs().gt(LARGEST_RESULT)) throw new Refusal('Its result is too large.');
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${place}: the formula ${formula} fails. ${error.message}`);
  }
}

function faultIn(formula: string, allowed: readonly string[]): string | null {
  try {
    const unknown = [...compile(formula).names].find((name) => !allowed.includes(name));
    return unknown === undefined ? null : `"${unknown}" is not known here. Use ${listOf(allowed, 'or')}.`;
  } catch (error) {
    // The parser throws plain errors, whose message gives the position.
    if (error instanceof Error) return error.message;
    throw error;
  }
}

/** A formula that may use these names and no others. */
export function formulaSchema(names: readonly string[]): z.ZodString {
  return z
    .string()
    .superRefine((formula, context) => {
      const message = faultIn(formula, names);
      if (message !== null) context.addIssue({ code: 'custom', message });
    })
    .meta({ formula: names });
}

package lint

import (
	"fmt"
	"strings"

	"grimoire/scripting"
	"grimoire/scripting/internal/compile"
)

func isFresh(t *thing) bool { return t.kept != nil }

// checkDropped finds a call that makes an order, which nothing gets.
func (r *reporter) checkDropped(call *node) {
	if len(call.value) != 1 || !isFresh(call.value[0]) || call.left.isName("assert") {
		return
	}
	order := strings.ToLower(r.api.order)
	message := fmt.Sprintf("%s makes %s, which does nothing unless %s", call.left.spelt("this"), withArticle(order),
		r.orderMustBe())
	at, fix := call.left.path(), ""
	if call.endsBlock && !r.ordersGoInTable() && at != (compile.Span{}) {
		fix = "return " + call.file.text[at.Start:at.End]
	}
	r.warn(call, at, message, fix)
}

// checkUnusedOrders finds a local that is given an order, and never read.
func (r *reporter) checkUnusedOrders() {
	for _, v := range r.checked.variables {
		holdsOrder := len(v.value) == 1 && v.value[0].kind == kindToken && v.value[0].name == r.api.order
		if holdsOrder && !v.isRead && v.parameterOf == nil && !v.isLoop && !strings.HasPrefix(v.name, "_") {
			message := fmt.Sprintf("nothing reads %s, and %s does nothing unless %s", v.name, withArticle(r.api.order),
				r.orderMustBe())
			r.warn(v.declared, v.declared.at, message, "")
		}
	}
}

func (r *reporter) ordersGoInTable() bool {
	_, isList := alternatives(r.api.callbacks[0].kind.Gives[0].Type)[0].(scripting.List)
	return isList
}

func (r *reporter) orderMustBe() string {
	if r.ordersGoInTable() {
		return "it is in the table that " + r.api.callbacks[0].name + " returns"
	}
	return r.api.callbacks[0].name + " returns it"
}

// checkResults holds what a callback returns to its type.
func (r *reporter) checkResults(c callback, own value) {
	if len(own) != 1 || own[0].kind != kindFunction || len(c.kind.Gives) == 0 {
		return
	}
	wanted := c.kind.Gives[0].Type
	for _, n := range own[0].function.steps {
		if n.op != opReturn || len(n.args) == 0 {
			continue
		}
		if got := r.mismatch(n.args[0].value, wanted); got != "" {
			message := fmt.Sprintf("%s must return %s or nothing, not %s", c.name, r.describe(wanted), got)
			r.warn(firstLeaf(n.args[0]), compile.Span{}, message, "")
		}
	}
}

// firstLeaf is a part of an expression that can be underlined, if it has any.
func firstLeaf(n *node) *node {
	switch {
	case n.at.End > 0:
		return n
	case n.op == opAnd:
		return firstLeaf(n.right)
	case n.left != nil:
		return firstLeaf(n.left)
	case len(n.args) > 0:
		return firstLeaf(n.args[0])
	default:
		return n
	}
}
